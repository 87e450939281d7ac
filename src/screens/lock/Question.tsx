import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import './lock.css';
import { unlock } from './lock.ts';
import { newRiddle, solves } from './riddle.ts';

function wordFor(digit: number): string {
  const words = t({
    message: 'one|two|three|four|five|six|seven|eight|nine',
    comment:
      'Keep the bars. Only a reader may solve the lock: spell the numbers out, with no signs that toddlers know.',
  });
  return words.split('|')[digit - 1]!;
}

/** Numbers in words, to be typed as digits: no child who cannot read can, and no adult has anything to forget. */
export function Question({ onSolved }: { onSolved(): void }): VNode {
  const [riddle, setRiddle] = useState(newRiddle);
  const [typed, setTyped] = useState('');
  const [hasMissed, setHasMissed] = useState(false);
  const field = useId();

  function answer(event: Event): void {
    event.preventDefault();
    if (solves(typed, riddle)) {
      unlock();
      return onSolved();
    }
    setRiddle(newRiddle());
    setTyped('');
    setHasMissed(true);
  }

  return (
    <form class="lock-question" onSubmit={answer}>
      <label for={field}>
        {t`Type these numbers as digits:`} <b>{riddle.map(wordFor).join(' · ')}</b>
      </label>
      <input
        id={field}
        class="field"
        dir="ltr"
        inputMode="numeric"
        autocomplete="off"
        autofocus
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button class="button honey">{t({ message: 'Unlock', comment: 'Button of the grown-ups’ lock' })}</button>
      <p class="problem" role="alert">
        {hasMissed && t`Not quite. Here are new numbers.`}
      </p>
    </form>
  );
}
