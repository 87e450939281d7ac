import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plainDigits } from '../../language/digits.ts';
import './card-number.css';
import { MOST_CARDS } from './cards.ts';

/** A card's number as somebody typed it, in the digits of any of the app's languages. */
export function readCardNumber(text: string): number | undefined {
  const digits = plainDigits(text.normalize('NFKC'));
  const number = Number(/^\s*\d+\s*$/.exec(digits)?.[0]);
  return number >= 1 && number <= MOST_CARDS ? number : undefined;
}

/** Asks for a card's number, and is then ready for the next. */
export function CardNumber({ button, onNumber }: { button: string; onNumber(number: number): void }): VNode {
  const [text, setText] = useState('');
  const [isUnsound, setUnsound] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  // After a dialog has opened, which gives the focus to its first button.
  useLayoutEffect(() => queueMicrotask(() => field.current?.focus()), []);

  function submit(event: Event): void {
    event.preventDefault();
    const number = readCardNumber(text);
    setUnsound(!number);
    if (!number) return;
    setText('');
    onNumber(number);
  }

  return (
    <form class="card-number" onSubmit={submit}>
      <label>
        {t`Card number`}
        <input
          ref={field}
          class="field"
          inputMode="numeric"
          autocomplete="off"
          value={text}
          aria-invalid={isUnsound}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <button class="button">{button}</button>
      {isUnsound && (
        <p class="problem" role="alert">
          {t`Type a whole number from 1 to ${{ most: MOST_CARDS }}.`}
        </p>
      )}
    </form>
  );
}
