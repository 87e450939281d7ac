import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LONGEST_TYPED } from '../../study/sitting.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CUE_ID } from './BigCard.tsx';
import { checkText, nextText, WayOut } from './buttons.tsx';
import type { Scene } from './scene.ts';
import { keepFocus, useFocus } from './use-focus.ts';

/** The box stays from one answer to the next, so that a phone's keyboard does too. */
export function Typing({ scene, onBegin }: { scene: Scene; onBegin(): void }): VNode {
  const { sitting, asking, entry, seed, reply } = scene;
  const box = useFocus<HTMLInputElement>([seed, reply]);
  // Its text is the browser's while it is typed: setting it would break off an input method's work.
  const reset = (): void => void (box.current!.value = reply?.typed ?? '');
  useLayoutEffect(reset, [seed]);
  const { lang } = asking.answer(entry);
  const letters = asking.specialLetters();

  function submit(event: Event): void {
    event.preventDefault();
    const typed = box.current!.value.trim();
    if (reply) void sitting.next();
    else if (typed) void sitting.write(typed);
    else box.current!.focus();
  }

  function insert(letter: string): void {
    const input = box.current!;
    input.setRangeText(letter, input.selectionStart!, input.selectionEnd!, 'end');
    input.focus({ preventScroll: true });
    onBegin();
  }

  return (
    <form class="study-typing" onSubmit={submit}>
      <div class="study-row">
        <input
          ref={box}
          type="text"
          aria-label={t({ message: 'Answer', comment: 'The text box in which a word is typed' })}
          placeholder={t`Type here`}
          aria-describedby={CUE_ID}
          lang={lang}
          dir="auto"
          maxLength={LONGEST_TYPED}
          autocomplete="off"
          autoCorrect="off"
          autocapitalize="none"
          spellcheck={false}
          {...{ writingsuggestions: 'false' }}
          enterkeyhint="go"
          onInput={reply ? reset : onBegin}
        />
        <button type={reply ? 'button' : 'submit'} class="button honey" disabled={!!reply} onMouseDown={keepFocus}>
          {checkText()}
        </button>
      </div>
      <div class="study-row">
        {!reply && letters.length > 0 && (
          <div class="study-letters" lang={lang} translate={false}>
            {letters.map((letter) => (
              <button type="button" class="letter-tile" onMouseDown={keepFocus} onClick={() => insert(letter)}>
                {letter}
              </button>
            ))}
          </div>
        )}
        <WayOut scene={scene} />
        {reply && (
          <button class="button honey study-next" onMouseDown={keepFocus}>
            {nextText()}
            <Icon name="right" />
          </button>
        )}
      </div>
    </form>
  );
}
