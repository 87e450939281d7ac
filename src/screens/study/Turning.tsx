import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { showsKeys, useKeys } from '../../ui/keys.ts';
import { NextButton } from './buttons.tsx';
import type { Scene } from './scene.ts';
import { useFocus } from './use-focus.ts';

/** Neither button has the focus at first, so that a second Enter gives no verdict. */
function OwnVerdict({ scene: { sitting } }: { scene: Scene }): VNode {
  const row = useFocus<HTMLDivElement>([]);
  const verdicts = [false, true].map((knewIt) => () => void sitting.say(knewIt));
  useKeys({ 1: verdicts[0], 2: verdicts[1] });
  const keyOf = (key: number): number | undefined => (showsKeys.value ? key : undefined);
  return (
    <div ref={row} tabIndex={-1} class="study-row study-verdicts">
      <button type="button" class="button big missed" data-key={keyOf(1)} onClick={verdicts[0]}>
        <Icon name="restart" />
        {t({ message: 'Not yet', comment: 'Button: I did not know this word' })}
      </button>
      <button type="button" class="button big right" data-key={keyOf(2)} onClick={verdicts[1]}>
        <Icon name="check" />
        {t`I knew it`}
      </button>
    </div>
  );
}

export function Turning({ scene, isTurned, onTurn }: { scene: Scene; isTurned: boolean; onTurn(): void }): VNode {
  const button = useFocus<HTMLButtonElement>([scene.seed]);
  if (isTurned && !scene.reply) return <OwnVerdict scene={scene} />;
  return (
    <div class="study-row">
      {scene.reply ? (
        <NextButton scene={scene} />
      ) : (
        <button ref={button} type="button" class="button honey big study-next" onClick={onTurn}>
          {t`Turn the card`}
        </button>
      )}
    </div>
  );
}
