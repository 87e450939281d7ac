import { shareOf } from '../table.ts';
import { fitOf } from './cells.ts';
import { cutRows, type Syntax } from './pieces.ts';
import { isPlainSign, NO_SEPARATOR } from './separators.ts';

/** Keeps the guess quick for a long list. */
const SAMPLE = 100_000;
const PLAIN_SIGN_WEIGHT = 1.5;
/** A title or a stray row must not decide between two signs. */
const AS_GOOD = 0.95;

export interface Guess {
  /** The one that fits best, then any that fit as well. */
  separators: string[];
  /** How many rows the best one splits. */
  pairs: number;
}

export function guessSeparator(text: string, offered: string[], syntaxOf: (separator: string) => Syntax): Guess {
  const sample = text.trimStart().slice(0, SAMPLE);
  const tried = offered.map((separator) => {
    const rows = cutRows(sample, syntaxOf(separator)).filter(({ kind }) => !kind);
    const fits = rows.map(({ cells }) => fitOf(cells)).filter(Boolean);
    const score = fits.reduce((sum, fit) => sum + fit, 0) * (isPlainSign(separator) ? PLAIN_SIGN_WEIGHT : 1);
    return { separator, score, pairs: fits.length, holders: shareOf(rows, ({ cells }) => cells[1]) };
  });
  const [best, ...others] = tried.sort((one, other) => other.score - one.score || other.holders - one.holders);
  // A sign in a few lines of many is punctuation.
  if (!best || best.holders <= (isPlainSign(best.separator) && best.pairs ? 0 : 1 / 3))
    return { separators: [NO_SEPARATOR], pairs: 0 };
  const rivals = isPlainSign(best.separator) ? [] : others.filter(({ score }) => score > AS_GOOD * best.score);
  return { separators: [best, ...rivals].map(({ separator }) => separator), pairs: best.pairs };
}
