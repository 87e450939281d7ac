import { t } from '@lingui/core/macro';
import { range } from '../games/lists.ts';
import { loadFaceWords } from '../pictures/words.ts';
import { capitalised } from '../language/format.ts';
import { type Language, language, LANGUAGES } from '../language/language.ts';
import { DECKS } from '../pictures/decks.ts';
import type { Entry } from '../storage/formats.ts';
import { dotsPicture, MOST_DOTS } from './dots.ts';
import { languageName } from './languages.ts';

/** Results name decks and entries by their ids, so no recipe may change an id or what it stands for. */

/** One thing that can be chosen about a ready-made deck. */
export interface Ingredient {
  title: string;
  options: { value: string; label: string }[];
  /** What the decks page offers. */
  usual: string;
}

/** `name` and `entries` get one value for each ingredient. */
export interface Recipe {
  ingredients(): Ingredient[];
  name(...values: string[]): string;
  entries(...values: string[]): Entry[] | Promise<Entry[]>;
}

const PICTURES = Object.values(DECKS).flat();
const ALPHABETS: Record<string, string> = {
  latin: 'abcdefghijklmnopqrstuvwxyz',
  greek: 'αβγδεζηθικλμνξοπρστυφχψω',
  ukrainian: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюя',
};

const from = (least: number, most: number): number[] => range(most - least + 1).map((step) => least + step);
const nameOf = (code: string): string => capitalised(languageName(code));
const startOf = (alphabet: string): string => ALPHABETS[alphabet]!.slice(0, 3).toUpperCase();
const pair = (id: string, one: string, other: string | number): Entry => ({
  id,
  sides: [{ text: one }, { text: String(other) }],
});

function aLanguage(title: string, usual: string): Ingredient {
  return { title, usual, options: Object.keys(LANGUAGES).map((value) => ({ value, label: nameOf(value) })) };
}

function upTo(least: number, most: number): Ingredient[] {
  const options = from(least, most).map((number) => ({ value: String(number), label: String(number) }));
  return [{ title: t({ message: 'Up to', comment: 'Before the largest number of a deck' }), options, usual: '10' }];
}

export const RECIPES: Record<string, Recipe> = {
  pictures: {
    ingredients: () => [aLanguage(t`Language`, language.value)],
    name(code) {
      const languageName = nameOf(code);
      return t({ message: `Picture words: ${languageName}`, comment: 'A deck that pairs pictures with their words' });
    },
    async entries(lang) {
      const words = await loadFaceWords(lang as Language);
      return PICTURES.map((picture) => ({ id: picture, sides: [{ picture }, { text: words[picture], lang }] }));
    },
  },
  words: {
    ingredients: () => [
      aLanguage(t`First side`, language.value === 'en' ? 'es' : 'en'),
      aLanguage(t`Second side`, language.value),
    ],
    name: (...codes) => codes.map(nameOf).join(' – '),
    async entries(...codes) {
      const words = await Promise.all(codes.map((code) => loadFaceWords(code as Language)));
      return PICTURES.map((id) => ({
        id,
        sides: codes.map((lang, side) => ({ text: words[side]![id], lang })) as Entry['sides'],
      }));
    },
  },
  counting: {
    ingredients: () => upTo(3, MOST_DOTS),
    name: (most) => t`Counting to ${most}`,
    entries: (most) =>
      from(1, Number(most)).map((count) => ({
        id: String(count),
        sides: [{ picture: dotsPicture(count) }, { text: String(count) }],
      })),
  },
  letters: {
    ingredients: () => [
      {
        title: t`Alphabet`,
        options: Object.keys(ALPHABETS).map((value) => ({ value, label: startOf(value) })),
        usual: language.value.startsWith('uk') ? 'ukrainian' : 'latin',
      },
    ],
    name(alphabet) {
      const letters = startOf(alphabet);
      return t({ message: `Letters: ${letters}`, comment: 'A deck that pairs capitals with small letters' });
    },
    entries: (alphabet) =>
      [...ALPHABETS[alphabet]!].map((small, place) => pair(String(place), small.toUpperCase(), small)),
  },
  numbers: {
    ingredients: () => [
      { ...upTo(75, 75)[0]!, options: ['75', '90'].map((value) => ({ value, label: value })), usual: '75' },
    ],
    name: (most) => t`Numbers 1–${most}`,
    entries: (most) => from(1, Number(most)).map((number) => pair(String(number), String(number), number)),
  },
  sums: {
    ingredients: () => upTo(3, 50),
    name: (most) => t({ message: `Sums to ${most}`, comment: 'A deck of additions' }),
    entries: (most) =>
      from(2, Number(most)).flatMap((sum) =>
        from(1, sum - 1).map((one) => pair(`${one}-${sum - one}`, `${one} + ${sum - one}`, sum)),
      ),
  },
  times: {
    ingredients: () => upTo(2, 20),
    name: (most) => t`Times tables to ${most}`,
    entries: (most) =>
      from(2, Number(most)).flatMap((table) =>
        from(1, Math.max(10, Number(most))).map((times) =>
          pair(`${times}x${table}`, `${times} × ${table}`, times * table),
        ),
      ),
  },
};
