import { plainForm } from '../decks/same-text.ts';
import { formsOf, withoutBracketSigns } from '../language/brackets.ts';
import { plainDigits } from '../language/digits.ts';
import { meaningsOf } from './meanings.ts';

/** How a deck wants its answers. */
export interface Strictness {
  lang?: string;
  keepsCase?: boolean;
  needsEveryPart?: boolean;
}

/** Arabic's and Hebrew's vowel marks, and Arabic's stretching stroke. A hamza is part of its letter. */
const VOWEL_MARKS = /[\u064b-\u0652\u0670]|\u0640|(?=\p{Mn})[\u0591-\u05c7]/gu;
/** Spanish opens what it closes. */
const CLOSING = /[.!?…,;:。؟।۔]+$|[¿¡]/gu;
/** Between the meanings that somebody types, with or without a space. `3,5` and `1/2` stay whole. */
const TYPED_SEPARATOR = /(?<!\d)[,;/،؛、]|[,;/،؛、](?!\d)/u;

/** The same sign as other keyboards write it. */
function plainSigns(text: string): string {
  return plainDigits(plainForm(text))
    .replace(/[\uff00-\uffef]+/g, (wide) => wide.normalize('NFKC'))
    .normalize()
    .replace(/[‐‑–−]/g, '-')
    .replace(/(?<=\d)\s*[x*·]\s*(?=[\d(])/g, '×')
    .replace(VOWEL_MARKS, '');
}

/** What is left of a text when all that does not count is taken away. */
export function essenceOf(text: string, { lang, keepsCase }: Strictness): string {
  const plain = withoutBracketSigns(plainSigns(text));
  const cased = keepsCase ? plain : plain.toLocaleLowerCase(lang ?? 'en').normalize();
  // 1 1/2 is not 11/2.
  const tight = cased.replace(/(?<=\d)\s+(?=\d+\/\d)/g, '+').replace(/\s/g, '');
  return tight.replace(CLOSING, '') || tight;
}

function fits(typed: string, answer: string, how: Strictness): boolean {
  const essence = (text: string): string => essenceOf(text, how);
  // In capitals, ß is SS.
  const isInCapitals = !how.keepsCase && typed !== typed.toLowerCase() && typed === typed.toUpperCase();
  const essences = (text: string): string[] =>
    formsOf(text).flatMap((form) => [essence(form), ...(isInCapitals ? [essence(form.replaceAll('ß', 'ss'))] : [])]);
  const parts = plainSigns(typed)
    .split(TYPED_SEPARATOR)
    .flatMap((part) => essence(part) || []);
  const meanings = meaningsOf(answer);
  if (essences(answer).includes(essence(typed))) return true;
  if (meanings.length < 2 || !parts.length) return false;
  if (essences(meanings.join(' ')).includes(parts.join('')) && !/\d[,;]\s+\d/.test(answer)) return true;
  const right = meanings.flatMap(essences);
  if (how.needsEveryPart) return false;
  return right.includes(essence(typed)) || parts.every((part) => right.includes(part));
}

/** Whether a teacher would take `typed` for `answer`. */
export function isRight(typed: string, answer: string, how: Strictness = {}): boolean {
  // A list with no language may be Turkish, whose capitals are İ for i and I for ı.
  const mayBeTurkish = !how.lang && /[İı]/.test(typed + answer);
  return fits(typed, answer, how) || (mayBeTurkish && fits(typed, answer, { ...how, lang: 'tr' }));
}
