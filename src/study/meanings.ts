/** The meanings that a side's text lists. */

const LIST_SIGN = /[,;]\s|[、，；،؛]/u;
/** A single small letter after it is a unit or an ending, as in `km/h`. */
const SLASH = /(?<=[\p{L}\p{M})\]])\s*[/／](?!\p{Ll}(?![\p{L}\p{M}]))\s*(?=[\p{L}([])/u;
const IN_NO_BRACKETS = '(?![^([（【]*[)\\]）】])';
const BETWEEN_MEANINGS = new RegExp(`(?:${LIST_SIGN.source}|${SLASH.source})${IN_NO_BRACKETS}`, 'u');

export function meaningsOf(text: string): string[] {
  const meanings = text.split(BETWEEN_MEANINGS).flatMap((meaning) => meaning.trim() || []);
  return meanings.length ? meanings : [text];
}
