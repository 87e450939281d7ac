import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import type { Scene } from './scene.ts';
import { keepFocus, useFocus } from './use-focus.ts';

export const nextText = (): string => t({ message: 'Next', comment: 'Button: on to the next question of Study' });
export const checkText = (): string => t`Check`;

export function NextButton({ scene: { sitting, seed, reply } }: { scene: Scene }): VNode {
  const button = useFocus<HTMLButtonElement>([seed, reply]);
  return (
    <button
      ref={button}
      type="button"
      class="button honey big study-next"
      data-repeats
      onClick={() => void sitting.next()}
    >
      {nextText()}
      <Icon name="right" />
    </button>
  );
}

/** The way out of writing an answer: before it, giving up; after a miss, overruling. */
export function WayOut({ scene: { sitting, reply } }: { scene: Scene }): VNode | null {
  if (reply && (reply.isRight || !reply.typed)) return null;
  return (
    <button
      key={!reply}
      type="button"
      class="button study-way-out"
      onMouseDown={keepFocus}
      onClick={() => void (reply ? sitting.overrule() : sitting.say(false))}
    >
      {reply ? t`I was right` : t`Show the answer`}
    </button>
  );
}
