import { t } from '@lingui/core/macro';
import { Avatar } from '../../ui/Avatar.tsx';
import type { Kit } from '../kit.ts';
import { cardKeys, memoryEvents } from '../memory/events.ts';
import { GridPicture } from '../memory/GridPicture.tsx';
import { type Appearance, MemoryBoard } from '../memory/MemoryBoard.tsx';
import { playWithPerfectMemory } from '../memory/perfect-memory.ts';
import { Review } from '../memory/Review.tsx';
import type { Table } from '../memory/table.ts';
import type { MemoryView } from '../memory/view.ts';
import { Lesson } from './Lesson.tsx';
import './pairs.css';
import { rules } from './rules.ts';
import { SIZES } from './sizes.ts';

const appearance: Appearance = ({ cards }, card, { faces, seats }) => {
  const { group, owner } = cards[card]!;
  const { name } = faces[group!]!;
  if (owner === null) return { state: 'up', shows: name };
  const badge = seats.length > 1 && (
    <span class="pair-owner">
      <Avatar of={seats[owner]!} />
    </span>
  );
  return { state: 'matched', shows: t`${{ face: name }}, matched`, badge };
};

export const kit: Kit<Table, MemoryView> = {
  rules,
  hasTurns: true,
  sizeTitle: () => t`How many cards?`,
  sizeName: (size) => `${SIZES[size]!.columns}×${SIZES[size]!.rows}`,
  SizePicture: ({ size }) => <GridPicture grid={SIZES[size]!} cards={2 * Number(size)} />,
  Lesson,
  credit: () => t`Pairs is the classic concentration game, after nayaksofia/memory-game-udacity-sofia.`,
  loadPaper: async () => (await import('./paper/paper.tsx')).paper,
  keys: cardKeys,
  Board: (props) => (
    <MemoryBoard
      {...props}
      grid={SIZES[props.view.size]!}
      appearance={appearance}
      hasFlights={props.seats.length > 1}
    />
  ),
  events: (before, after, company) => memoryEvents(before, after, company, appearance),
  Review: (props) => (
    <Review
      {...props}
      grid={SIZES[props.setup.size]!}
      playPerfectly={() => playWithPerfectMemory(rules, props.setup)}
    />
  ),
};
