import { t } from '@lingui/core/macro';
import hand from 'picture:backhand-index-pointing-up';
import barrier from 'picture:construction';
import type { VNode } from 'preact';
import type { BoardProps } from '../kit.ts';
import { faceShown } from '../memory/faces.tsx';
import type { Appearance } from '../memory/looks.tsx';
import { MemoryBoard } from '../memory/MemoryBoard.tsx';
import type { MemoryView } from '../memory/view.ts';
import { Choice } from './Choice.tsx';
import { Pips } from './Pips.tsx';

/** Long enough for a slow reader: a hold alone would not be. */
const MOVES_TO_READ = 3;

export const appearance: Appearance = (view, card, { faces }) => {
  const { group, place } = view.cards[card]!;
  const face = faceShown(faces, view, card).name;
  if (place === 'won') return { state: 'gone', shows: t`${face}, taken` };
  if (place === 'out') return { state: 'gone', shows: t`${face}, out` };
  const { size, left } = view.groups[group!]!;
  const pips = <Pips size={size} left={left} />;
  if (left > 1) return { state: 'up', shows: t`${face}, set of ${size}`, badge: pips };
  return { state: 'up', shows: t`${face}, obstacle`, badge: [pips, <img class="bear-barrier" src={barrier} alt="" />] };
};

/** True for a few moves after the game's first obstacle is left behind, and again after the first is turned. */
function isObstacleNew({ moves, cards, groups }: MemoryView): boolean {
  const leftBehind = moves.findIndex(({ end, cards: taken }) => {
    return end === 'match' && groups[cards[taken[0]!]!.group!]!.size - taken.length === 1;
  });
  const turned = moves.findIndex(({ end }) => end === 'obstacle');
  return [leftBehind, turned].some((move) => move >= 0 && moves.length - move <= MOVES_TO_READ);
}

function Hint({ picture, words }: { picture: string; words: string }): VNode {
  return (
    <p class="bear-hint">
      <img src={picture} alt="" />
      {words}
    </p>
  );
}

/** What there is to do or to know just now. */
function Prompt(props: BoardProps<MemoryView>): VNode | false {
  const { view, seats } = props;
  if (view.phase === 'choose') return <Choice {...props} />;
  const hasRisked = view.phase === 'pick' && view.open.length > 1;
  if (hasRisked && !seats[view.turn]!.bot) return <Hint picture={hand} words={t`Turn one more card.`} />;
  return (
    isObstacleNew(view) && (
      <Hint picture={barrier} words={t`A card with no twin left is an obstacle. Turning it ends your turn.`} />
    )
  );
}

export function Board(props: BoardProps<MemoryView>): VNode {
  return (
    <MemoryBoard {...props} appearance={appearance} hasFlights>
      <Prompt {...props} />
    </MemoryBoard>
  );
}
