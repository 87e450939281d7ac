/** What a side's text is made of: meanings in a list, and parts in brackets. */

/** Brackets around a sum are part of it. */
const BRACKETED = /[([（【]([^()[\]（）【】+×÷=]*)[)\]）】]/gu;
const LIST_SIGN = /[,;]\s|[、，；،؛]/u;
/** A single small letter after it is a unit or an ending, as in `km/h`. */
const SLASH = /(?<=[\p{L}\p{M})\]])\s*[/／](?!\p{Ll}(?![\p{L}\p{M}]))\s*(?=[\p{L}([])/u;
const IN_NO_BRACKETS = '(?![^([（【]*[)\\]）】])';
const BETWEEN_MEANINGS = new RegExp(`(?:${LIST_SIGN.source}|${SLASH.source})${IN_NO_BRACKETS}`, 'u');

/** With more brackets than this, an answer has all of them or none. */
const MOST_BRACKETS = 4;

const hasContent = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

export function meaningsOf(text: string): string[] {
  const meanings = text.split(BETWEEN_MEANINGS).flatMap((meaning) => meaning.trim() || []);
  return meanings.length ? meanings : [text];
}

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
