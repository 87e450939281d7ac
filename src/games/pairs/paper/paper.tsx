import type { Paper } from '../../kit.ts';
import { pileOfGroups } from '../../memory/paper/pile.tsx';
import { SIZES } from '../sizes.ts';
import { t } from './texts/paper.ts';

export const paper: Paper = {
  hasSizes: true,
  rules: (size) => [t.layOut(SIZES[size]!.rows, SIZES[size]!.columns), ...t.rules],
  piles: (_, faces) => [
    pileOfGroups(
      faces.map(() => 2),
      faces,
    ),
  ],
};
