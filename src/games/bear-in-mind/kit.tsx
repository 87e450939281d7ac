import type { Kit } from '../kit.ts';
import { sum } from '../lists.ts';
import { cardKeys } from '../memory/events.ts';
import { GridPicture } from '../memory/GridPicture.tsx';
import { playWithPerfectMemory } from '../memory/perfect-memory.ts';
import { Review } from '../memory/Review.tsx';
import type { Table } from '../memory/table.ts';
import type { MemoryView } from '../memory/view.ts';
import { Board } from './Board.tsx';
import { RISK_KEY, TAKE_KEY } from './Choice.tsx';
import { DECKS, RISK } from './decks.ts';
import { events } from './events.ts';
import { Lesson } from './Lesson.tsx';
import { rules } from './rules.ts';
import { t } from './texts/play.ts';

export const kit: Kit<Table, MemoryView> = {
  rules,
  hasTurns: true,
  sizeTitle: () => t.sizeTitle,
  sizeName: (size) => t.decks[size as keyof typeof t.decks],
  SizePicture: ({ size }) => <GridPicture grid={DECKS[size]!} cards={sum(DECKS[size]!.groupSizes)} />,
  countFaces: (size) => DECKS[size]!.groupSizes.length,
  Lesson,
  credit: () => t.credit,
  loadPaper: async () => (await import('./paper/paper.tsx')).paper,
  keys: () => [...cardKeys(), [TAKE_KEY.toUpperCase(), t.takeKey], [RISK_KEY.toUpperCase(), t.riskKey]],
  Board,
  events,
  Review: (props) => (
    <Review
      {...props}
      grid={DECKS[props.setup.size]!}
      playPerfectly={() => playWithPerfectMemory(rules, props.setup, RISK)}
    />
  ),
};
