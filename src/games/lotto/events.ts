import { t } from '@lingui/core/macro';
import type { Company, GameEvent } from '../kit.ts';
import { speechOf } from '../speech.tsx';
import type { Calls } from './calls.ts';
import { poolOf } from './pool.tsx';
import { canShout, type LottoView, markedOn } from './table.ts';

/** A call is heard when it is made, and again when it comes back. */
export function callEvents(before: Calls, after: Calls, group: number | undefined, { faces }: Company): GameEvent[] {
  if (group === undefined || after.timesSaid === before.timesSaid) return [];
  const face = poolOf(after, faces).calls[group]!;
  return [{ sound: 'call', ...speechOf(face), announce: face.name }];
}

export function events(before: LottoView, after: LottoView, company: Company): GameEvent[] {
  const open = after.called.at(-1);
  const called = callEvents(before, after, open, company);
  const ofSeats = after.hands.flatMap((hand, seat): GameEvent | [] => {
    const [was, { name: player, helped }] = [before.hands[seat]!, company.seats[seat]!];
    if (called.length) {
      const canMark = helped && hand.card.includes(open!) && !markedOn(hand).includes(open!);
      return canMark ? { announce: t`${player} has it.` } : [];
    }
    if (hand.wrongs.length > was.wrongs.length) return { sound: 'miss', announce: t`Not this one, ${player}.` };
    if (hand.marks.length === was.marks.length) return [];
    return canShout(after, hand) ? { sound: 'match', announce: t`${player}, press Bingo!` } : { sound: 'claim' };
  });
  return [...called, ...ofSeats];
}
