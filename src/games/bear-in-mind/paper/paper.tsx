import { t } from '@lingui/core/macro';
import type { Paper } from '../../kit.ts';
import { pileOfGroups } from '../../memory/paper/pile.tsx';
import { DECKS } from '../decks.ts';
import { Pips } from '../Pips.tsx';

export const paper: Paper = {
  hasSizes: true,
  rules: () => [
    t`Shuffle the cards and lay them face down in rows. The dots on a card show how many of its kind there are.`,
    t`On your turn, turn over two cards. If they differ, turn them back, and the next player goes.`,
    t`If they match and no more of their kind lie on the table, take them and go again.`,
    t`If more lie hidden, choose. Take: keep the open cards and go again. Risk: turn one more. If it matches, carry on in the same way; if not, all turn back and your turn ends.`,
    t`Cards taken together score: 2 points for two, 5 for three, 10 for four. Keep each take as a face-up pile.`,
    t`A card with no twin left is an obstacle. If you turn it, it leaves the game, your other cards turn back and your turn ends.`,
    t`The game is over when nothing but obstacles is left. The most points win.`,
  ],
  piles: (size, faces) => [pileOfGroups(DECKS[size]!.groupSizes, faces, (groupSize) => <Pips size={groupSize} />)],
};
