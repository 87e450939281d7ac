import { diffArrays } from 'diff';
import { shuffled } from '../games/random.ts';
import { formsOf, withoutBrackets } from '../language/brackets.ts';
import { charactersOf } from '../storage/characters.ts';
import { essenceOf, type Strictness } from './judge.ts';
import { meaningsOf } from './meanings.ts';

const LEAST_SPARE = 3;
/** So that not even an answer of one letter is easy to guess. */
const LEAST_TILES = 10;

const isSpace = (letter: string): boolean => !letter.trim();
export const lettersOf = (text: string): string[] => charactersOf(text).filter((letter) => !isSpace(letter));

/** The least that has to be written for this answer. */
export function toWrite(answer: string, { needsEveryPart }: Strictness): string {
  return withoutBrackets(needsEveryPart ? answer : meaningsOf(answer)[0]!);
}

/** The text's letters, shuffled with spare ones from `others`. */
export function tilesFor(text: string, others: readonly string[], seed: string): string[] {
  const own = lettersOf(text);
  const count = Math.max(LEAST_SPARE, LEAST_TILES - own.length);
  const taken = new Set(own.map((letter) => letter.toLowerCase()));
  const unlike = [...new Set(others.flatMap(lettersOf))].filter((letter) => !taken.has(letter.toLowerCase()));
  const spare = [...shuffled(unlike, `${seed}/spare`), ...own].slice(0, count);
  return shuffled([...own, ...spare], seed);
}

/** Tiles hold no spaces: they go in by themselves, where `text` has them. */
export function spacedLike(text: string, letters: readonly string[]): string {
  const left = [...letters];
  const spaced = charactersOf(text).map((letter) =>
    isSpace(letter) ? (left.length ? ' ' : '') : (left.shift() ?? ''),
  );
  return [...spaced, ...left].join('');
}

/** The letters in these texts that a keyboard may lack. Scripts with hundreds of signs need a keyboard of their own. */
export function specialLetters(texts: readonly string[], { lang, keepsCase }: Strictness): string[] {
  const all = texts.join('');
  const cased = keepsCase ? all : all.toLocaleLowerCase(lang ?? 'en');
  const special = cased.match(/(?![a-zA-Z])[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/gu) ?? [];
  return [...new Set(special)].sort(new Intl.Collator(lang).compare);
}

export interface Stretch {
  text: string;
  differs: boolean;
}

/** What was typed beside the nearest form of the answer, each with the letters that the other lacks. */
export function differences(typed: string, answer: string, how: Strictness): { typed: Stretch[]; right: Stretch[] } {
  const comparator = (one: string, other: string): boolean => essenceOf(one, how) === essenceOf(other, how);
  const forms = [answer, ...(how.needsEveryPart ? [] : meaningsOf(answer))].flatMap(formsOf);
  const compared = forms.map((form) => {
    const [mine, right] = [typed, form].map((text) => charactersOf(text.trim().normalize()));
    const changes = diffArrays(mine!, right!, { comparator });
    const distance = changes.filter(({ added, removed }) => added || removed).flatMap(({ value }) => value).length;
    return { mine: mine!, changes, distance };
  });
  const { mine, changes } = compared.sort((one, other) => one.distance - other.distance)[0]!;
  const stretch = (letters: string[], isChange: boolean): Stretch => ({
    text: letters.join(''),
    differs: isChange && !letters.every(isSpace),
  });
  return {
    typed: changes.filter(({ added }) => !added).map(({ count, removed }) => stretch(mine.splice(0, count), removed)),
    right: changes.filter(({ removed }) => !removed).map(({ value, added }) => stretch(value, added)),
  };
}
