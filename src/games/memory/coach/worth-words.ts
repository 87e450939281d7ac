import { plural, t } from '@lingui/core/macro';
import { decimalText } from '../../../language/format.ts';
import { isExact, type Stakes } from './stakes.ts';

export function toTenths(worth: number): number {
  return Math.round(10 * worth) / 10;
}

/** With its sign, and with ≈ if it is an estimate. To be set left to right. */
export function worthText(worth: number, stakes: Stakes): string {
  const tenths = toTenths(worth);
  const sign = tenths > 0 ? '+' : tenths < 0 ? '−' : '';
  return `${isExact(stakes) ? '' : '≈'}${sign}${decimalText(Math.abs(tenths), 1)}`;
}

export function costWords(amount: number, stakes: Stakes): string {
  const cost = toTenths(amount);
  if (stakes.seats === 1) return t`On average, that costs ${plural(cost, { one: '# move', other: '# moves' })}.`;
  return isExact(stakes)
    ? t`On average, that costs ${plural(cost, { one: '# point', other: '# points' })}.`
    : t`On average, that costs about ${plural(cost, { one: '# point', other: '# points' })}.`;
}

export function worthMeaning(stakes: Stakes): string {
  if (stakes.seats === 1) {
    return t`The coach forgets nothing and plays its best. It counts moves, and each point given up as one more.`;
  }
  return isExact(stakes)
    ? t`The coach counts the lead in points, if everybody forgets nothing and plays their best.`
    : t`These are estimates: the lead in points over the others’ average, with the game played out plainly.`;
}
