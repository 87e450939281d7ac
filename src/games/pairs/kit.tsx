import { t } from '@lingui/core/macro';
import { Avatar } from '../../ui/Avatar.tsx';
import type { Kit } from '../kit.ts';
import { numberSwitches } from '../memory/card-numbers.tsx';
import { cardKeys, memoryEvents } from '../memory/events.ts';
import { faceShown } from '../memory/faces.tsx';
import { gridFor } from '../memory/grid.ts';
import { GridPicture } from '../memory/GridPicture.tsx';
import type { Appearance } from '../memory/looks.tsx';
import { MemoryBoard } from '../memory/MemoryBoard.tsx';
import type { Table } from '../memory/table.ts';
import type { MemoryView } from '../memory/view.ts';
import { coach } from './coach.ts';
import { Lesson } from './Lesson.tsx';
import './pairs.css';
import { rules } from './rules.ts';

const appearance: Appearance = (view, card, { faces, seats }) => {
  const { place, owner } = view.cards[card]!;
  const face = faceShown(faces, view, card).name;
  if (owner === null) return { state: place === 'up' ? 'lying' : 'up', shows: face };
  const badge = seats.length > 1 && !view.isTeam && (
    <span class="pair-owner">
      <Avatar of={seats[owner]!} />
    </span>
  );
  return { state: 'matched', shows: t`${face}, matched`, badge };
};

function sizeName(size: string): string {
  const { columns, rows } = gridFor(2 * Number(size));
  return `${columns}×${rows}`;
}

export const kit: Kit<Table, MemoryView> = {
  rules,
  hasTurns: true,
  sizeTitle: () => t`How many cards?`,
  sizeName,
  SizePicture: ({ size }) => <GridPicture cards={2 * Number(size)} />,
  switches: numberSwitches,
  Lesson,
  credit: () => t`Pairs is the classic concentration game, after nayaksofia/memory-game-udacity-sofia.`,
  loadPaper: async () => (await import('./paper/paper.tsx')).paper,
  keys: cardKeys,
  Board: (props) => <MemoryBoard {...props} appearance={appearance} hasFlights={props.seats.length > 1} />,
  events: (before, after, company) => memoryEvents(before, after, company, appearance),
  ...coach,
};
