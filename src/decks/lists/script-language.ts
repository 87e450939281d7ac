import { shareOf } from './table.ts';

/** For each language that alone uses a script: what only it writes, and all that it writes. */
const SCRIPTS: [string, RegExp, RegExp?][] = [
  ['ja', /[\p{sc=Hira}\p{sc=Kana}]/u, /[\p{sc=Hira}\p{sc=Kana}\p{sc=Han}]/u],
  ['ko', /\p{sc=Hangul}/u],
  // Single Greek letters are mathematics.
  ['el', /\p{sc=Greek}{3}/u, /\p{sc=Greek}/u],
  ['th', /\p{sc=Thai}/u],
  ['ta', /\p{sc=Tamil}/u],
];

/** The language that the script of these texts shows, where only one fits. */
export function languageOfScript(texts: readonly string[]): string | undefined {
  const share = (pattern: RegExp): number => shareOf(texts, (text) => pattern.test(text));
  return SCRIPTS.find(([, own, all = own]) => share(own) > 0.05 && share(all) > 0.5)?.[0];
}
