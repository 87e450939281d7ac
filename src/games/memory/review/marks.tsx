import { msg, t } from '@lingui/core/macro';
import clover from 'picture:four-leaf-clover';
import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { type MarkedMove, markMoves } from '../recall.ts';
import type { Table } from '../table.ts';

export type Mark = NonNullable<MarkedMove['mark']>;

const HIDDEN_MARKS = { used: msg`used`, slip: msg`slip`, lucky: msg`lucky` };
const OPEN_MARKS = {
  used: msg({ message: 'match', comment: 'A noun: a move that found two twins' }),
  slip: msg({ message: 'miss', comment: 'A noun: a move whose cards were no twins' }),
};

/** Open cards hide nothing, so there every move is a chance, and the first card's twin is always known. */
export function reviewMoves(table: Table): MarkedMove[] {
  if (!table.setup.open) return markMoves(table);
  return table.moves.map((move, seenIn) => {
    const [first] = move.cards;
    const card = table.groups.findIndex((group, other) => other !== first && group === table.groups[first!]);
    return { ...move, mark: move.end === 'match' ? 'used' : 'slip', known: [{ card, seenIn }] };
  });
}

export function markNames({ setup }: Table): [Mark, string][] {
  return Object.entries(setup.open ? OPEN_MARKS : HIDDEN_MARKS).map(([mark, name]) => [mark as Mark, t(name)]);
}

export function moveName(table: Table, index: number, { mark: own }: MarkedMove): string {
  const number = index + 1;
  const mark = markNames(table).find(([other]) => other === own)?.[1] ?? t`no chance`;
  return t`Move ${number}: ${mark}`;
}

export function MarkSign({ mark }: { mark: Mark }): VNode {
  return mark === 'lucky' ? (
    <img class="icon" src={clover} alt="" />
  ) : (
    <Icon name={mark === 'used' ? 'check' : 'close'} />
  );
}

/** The cards that a slip passed over. Where several groups were known, the one that the move began with comes first. */
export function overlooked({ mark, known, cards }: MarkedMove, groups: number[]): MarkedMove['known'] {
  if (mark !== 'slip') return [];
  const begun = known.find(({ card }) => groups[card] === groups[cards[0]!]) ?? known[0]!;
  return known.filter(({ card }) => groups[card] === groups[begun.card] && !cards.includes(card));
}
