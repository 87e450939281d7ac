import { randomCode } from '../../storage/ids.ts';
import { shuffled } from '../../games/random.ts';

/** The digits that the number pads of the app's languages type. */
const NUMBERINGS = ['latn', 'arab', 'arabext', 'deva'];

/** Four different digits, to be shown as words. */
export function newRiddle(): number[] {
  return shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9], randomCode(8)).slice(0, 4);
}

export function solves(typed: string, riddle: readonly number[]): boolean {
  const digits = typed.normalize('NFKC').replace(/\P{Nd}/gu, '');
  return NUMBERINGS.some(
    (numberingSystem) => riddle.map((digit) => digit.toLocaleString('en', { numberingSystem })).join('') === digits,
  );
}
