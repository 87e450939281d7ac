import { t } from '@lingui/core/macro';
import { NEXT_KEY } from '../calling/NextCall.tsx';
import type { Kit } from '../kit.ts';
import { Board } from './Board.tsx';
import { SEAT_KEYS } from './Buzzer.tsx';
import { Collection } from './Collection.tsx';
import { Ending } from './Ending.tsx';
import { events } from './events.ts';
import { Lesson } from './Lesson.tsx';
import { Review } from './review/Review.tsx';
import { rules } from './rules.ts';
import { sharedKit } from './shared-kit.tsx';
import type { BingoView, Table } from './table.ts';

export const kit: Kit<Table, BingoView> = {
  rules,
  ...sharedKit,
  Lesson,
  keys: () => [
    ...SEAT_KEYS.map((key, seat): [string, string] => [key.toUpperCase(), t`Buzzer of seat ${{ seat: seat + 1 }}`]),
    [NEXT_KEY.toUpperCase(), t`Next quark`],
  ],
  Board,
  events,
  Ending,
  Review,
  Collection,
};
