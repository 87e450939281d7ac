import { texts } from '../../../../language/texts.ts';
import { translations } from './translations.ts';

const english = {
  rules: [
    'Shuffle the cards and lay them face down in rows. The dots on a card show how many of its kind there are.',
    'On your turn, turn over two cards. If they differ, turn them back, and the next player goes.',
    'If they match and no more of their kind lie on the table, take them and go again.',
    'If more lie hidden, choose. Take: keep the open cards and go again. Risk: turn one more. If it matches, carry on in the same way; if not, all turn back and your turn ends.',
    'Cards taken together score: 2 points for two, 5 for three, 10 for four. Keep each take as a face-up pile.',
    'A card with no twin left is an obstacle. If you turn it, it leaves the game, your other cards turn back and your turn ends.',
    'The game is over when nothing but obstacles is left. The most points win.',
  ],
};

export type BearPaperTexts = typeof english;
export const t = texts('bearPaper', english, translations);
