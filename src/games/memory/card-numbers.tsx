import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { letterKeys } from '../../ui/keys.ts';
import type { DeviceSwitch } from '../kit.ts';

/** The switch that puts numbers on the backs, for a room that calls them out. It is stored on the device. */
export const NUMBERS = 'card-numbers';

export const numberSwitches = (): DeviceSwitch[] => [{ name: NUMBERS, icon: 'shelf', label: t`Numbers on the backs` }];

/** How long "1" waits to become "12". */
const SECOND_DIGIT = 1000;

/** A typed number turns its card: at once if no digit can follow, else after a moment, or with Enter. */
export function useTypedNumbers(isOn: boolean, cards: number, turn: (card: number) => void): void {
  const latest = useRef(turn);
  latest.current = turn;
  useLayoutEffect(() => {
    if (!isOn) return;
    let typed = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function finish(): void {
      clearTimeout(timer);
      if (typed >= 1 && typed <= cards) latest.current(typed - 1);
      typed = 0;
    }

    function onKey(event: KeyboardEvent): void {
      const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
      if (!letterKeys.value || repeat || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
      // A French keyboard's digits need Shift, so the key's place counts too.
      const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
      if (!digit && !(typed && ['Enter', ' ', ','].includes(key))) return;
      event.preventDefault();
      clearTimeout(timer);
      if (digit) typed = 10 * typed + Number(digit);
      if (digit && 10 * typed <= cards) timer = setTimeout(finish, SECOND_DIGIT);
      else finish();
    }

    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
      clearTimeout(timer);
    };
  }, [isOn, cards]);
}
