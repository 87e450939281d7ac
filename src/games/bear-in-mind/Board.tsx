import { t } from '@lingui/core/macro';
import barrier from 'picture:construction';
import type { VNode } from 'preact';
import type { BoardProps } from '../kit.ts';
import { type Appearance, MemoryBoard } from '../memory/MemoryBoard.tsx';
import type { MemoryView } from '../memory/view.ts';
import { Choice } from './Choice.tsx';
import { DECKS } from './decks.ts';
import { Pips } from './Pips.tsx';

/** Long enough for a slow reader: a hold alone would not be. */
const MOVES_TO_READ = 3;

export const appearance: Appearance = ({ cards, groups }, card, { faces }) => {
  const { group, place } = cards[card]!;
  const { name } = faces[group!]!;
  if (place === 'won') return { state: 'gone', shows: t`${{ face: name }}, taken` };
  if (place === 'out') return { state: 'gone', shows: t`${{ face: name }}, out` };
  const { size, left } = groups[group!]!;
  const pips = <Pips size={size} left={left} />;
  if (left > 1) return { state: 'up', shows: t`${{ face: name }}, set of ${size}`, badge: pips };
  return {
    state: 'up',
    shows: t`${{ face: name }}, obstacle`,
    badge: [pips, <img class="bear-barrier" src={barrier} alt="" />],
  };
};

/** True for a few moves after the game's first obstacle is left behind, and again after the first is turned. */
function isObstacleNew({ moves, cards, groups }: MemoryView): boolean {
  const leftBehind = moves.findIndex(({ end, cards: taken }) => {
    return end === 'match' && groups[cards[taken[0]!]!.group!]!.size - taken.length === 1;
  });
  const turned = moves.findIndex(({ end }) => end === 'obstacle');
  return [leftBehind, turned].some((move) => move >= 0 && moves.length - move <= MOVES_TO_READ);
}

export function Board(props: BoardProps<MemoryView>): VNode {
  const { view } = props;
  const hint = isObstacleNew(view) && (
    <p class="bear-hint">
      <img src={barrier} alt="" />
      {t`A card with no twin left is an obstacle. Turning it ends your turn.`}
    </p>
  );
  return (
    <MemoryBoard {...props} grid={DECKS[view.size]!} appearance={appearance} hasFlights>
      <>{view.phase === 'choose' ? <Choice {...props} /> : hint}</>
    </MemoryBoard>
  );
}
