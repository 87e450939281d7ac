import { msg, t } from '@lingui/core/macro';
import type { Kit } from '../kit.ts';
import { sum } from '../lists.ts';
import { numberSwitches } from '../memory/card-numbers.tsx';
import { cardKeys } from '../memory/events.ts';
import { GridPicture } from '../memory/GridPicture.tsx';
import type { Table } from '../memory/table.ts';
import type { MemoryView } from '../memory/view.ts';
import { Board } from './Board.tsx';
import { RISK_KEY, TAKE_KEY } from './Choice.tsx';
import { coach } from './coach.ts';
import { DECKS } from './decks.ts';
import { events } from './events.ts';
import { Lesson } from './Lesson.tsx';
import { rules } from './rules.ts';

const DECK_NAMES = {
  small: msg({ message: 'Small', comment: 'A deck of 16 cards' }),
  full: msg({ message: 'Full', comment: 'The whole deck, 34 cards' }),
};

export const kit: Kit<Table, MemoryView> = {
  rules,
  hasTurns: true,
  sizeTitle: () => t`How many cards?`,
  sizeName: (size) => t(DECK_NAMES[size as keyof typeof DECK_NAMES]),
  SizePicture: ({ size }) => <GridPicture cards={sum(DECKS[size]!.groupSizes)} />,
  switches: numberSwitches,
  Lesson,
  credit: () => t`Bear in Mind was invented by Alexander and Tim Sulim (soulim/bearinmind).`,
  loadPaper: async () => (await import('./paper/paper.tsx')).paper,
  keys: () => [
    ...cardKeys(),
    [TAKE_KEY.toUpperCase(), t`Take the points`],
    [RISK_KEY.toUpperCase(), t`Risk one more card`],
  ],
  Board,
  events,
  ...coach,
};
