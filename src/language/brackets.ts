/** Brackets hold a note for the eye, unless they are all there is, or part of a sum. */

/** `x`, `3` or `3x`. Longer ones around a hyphen are words or years. */
const TERM = String.raw`\s*(?:\d*[a-z]|\d{1,3})\s*`;
const NO_DIFFERENCE = String.raw`(?!${TERM}[-–]${TERM}[)\]）】]|(?<=\d.)[-–]?\d)`;
const BRACKETED = new RegExp(String.raw`[([（【]${NO_DIFFERENCE}([^()[\]（）【】+−×÷=]*)[)\]）】]`, 'gu');

/** With more brackets than this, an answer has all of them or none. */
const MOST_BRACKETS = 4;

const hasContent = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

export function withoutBrackets(text: string): string {
  const rest = text.replace(BRACKETED, '').replace(/\s+/g, ' ').trim();
  return hasContent(rest) ? rest : text;
}

/** The text with each choice of its bracketed parts left out, the whole text first. */
export function formsOf(text: string): string[] {
  const count = text.match(BRACKETED)?.length ?? 0;
  if (count > MOST_BRACKETS) return [text, withoutBrackets(text)];
  return Array.from({ length: 2 ** count }, (_, leftOut) => {
    let place = 0;
    return text.replace(BRACKETED, (part) => (leftOut & (1 << place++) ? '' : part));
  }).filter((form, leftOut) => !leftOut || hasContent(form));
}

export const withoutBracketSigns = (text: string): string => text.replace(BRACKETED, '$1');
