import { t } from '@lingui/core/macro';
import { NEXT_KEY } from '../calling/NextCall.tsx';
import type { Kit } from '../kit.ts';
import { Board } from './Board.tsx';
import { events } from './events.ts';
import { Lesson } from './Lesson.tsx';
import { Review } from './Review.tsx';
import { rules } from './rules.ts';
import { sharedKit } from './shared-kit.tsx';
import type { LottoView, Table } from './table.ts';

export const kit: Kit<Table, LottoView> = {
  rules,
  ...sharedKit,
  Lesson,
  keys: () => [
    ['← ↑ → ↓', t`Move over the squares`],
    [t`Enter, Space`, t`Mark a square`],
    [NEXT_KEY.toUpperCase(), t`Next call`],
  ],
  Board,
  events,
  Review,
};
