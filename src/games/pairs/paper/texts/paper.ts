import { texts } from '../../../../language/texts.ts';
import { translations } from './translations.ts';

const english = {
  layOut: (rows: number, columns: number) =>
    `Shuffle the cards and lay them face down in ${rows} rows of ${columns}. The youngest starts.`,
  rules: [
    'On your turn, turn over two cards for everyone to see.',
    'Twins? Keep the pair and go again.',
    'No twins? Turn both back where they lay. The next player goes.',
    'When all the cards are gone, whoever has the most pairs wins. A tie is a win for each.',
    'Playing alone? Count your moves, and try to need fewer next time.',
  ],
};

export type PairsPaperTexts = typeof english;
export const t = texts('pairsPaper', english, translations);
