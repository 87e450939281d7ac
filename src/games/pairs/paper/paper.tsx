import { t } from '@lingui/core/macro';
import type { Paper } from '../../kit.ts';
import { pileOfGroups } from '../../memory/paper/pile.tsx';
import { SIZES } from '../sizes.ts';

export const paper: Paper = {
  hasSizes: true,
  rules: (size) => [
    t`Shuffle the cards and lay them face down in ${{ rows: SIZES[size]!.rows }} rows of ${{ columns: SIZES[size]!.columns }}. The youngest starts.`,
    ...[
      t`On your turn, turn over two cards for everyone to see.`,
      t`Twins? Keep the pair and go again.`,
      t`No twins? Turn both back where they lay. The next player goes.`,
      t`When all the cards are gone, whoever has the most pairs wins. A tie is a win for each.`,
      t`Playing alone? Count your moves, and try to need fewer next time.`,
    ],
  ],
  piles: (_, faces) => [
    pileOfGroups(
      faces.map(() => 2),
      faces,
    ),
  ],
};
