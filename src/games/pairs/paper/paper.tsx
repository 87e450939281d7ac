import { t } from '@lingui/core/macro';
import type { Paper } from '../../kit.ts';
import { gridFor } from '../../memory/grid.ts';
import { pileOfGroups } from '../../memory/paper/pile.tsx';

function rules(size: string): string[] {
  const { rows, columns } = gridFor(2 * Number(size));
  return [
    t`Shuffle the cards and lay them face down in ${rows} rows of ${columns}. The youngest starts.`,
    t`On your turn, turn over two cards for everyone to see.`,
    t`Twins? Keep the pair and go again.`,
    t`No twins? Turn both back where they lay. The next player goes.`,
    t`When all the cards are gone, whoever has the most pairs wins. A tie is a win for each.`,
    t`Playing alone? Count your moves, and try to need fewer next time.`,
  ];
}

export const paper: Paper = {
  hasSizes: true,
  rules,
  piles: (_, faces) => [
    pileOfGroups(
      faces.map(() => 2),
      faces,
    ),
  ],
};
