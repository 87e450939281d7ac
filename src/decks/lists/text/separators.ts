/** Each sign, with the forms that it takes. Of two that fit equally, the earlier is shown first. */
const FORMS = new Map([
  ['\t', /\t/],
  ['::', /:{2,3}/],
  ['→', /<?(?:-{1,2}|={1,2})>|[→⇒⟶⟹↔⇔➔➜➡]\ufe0f?/],
  ['|', /(?<!\\)[|｜]/],
  ['=', /[=＝]/],
  [' - ', /(?<=\S) +(?:--?|[‐‒–—―−]) +|－|——/],
  // Not the one in a time or in an address.
  [':', /：|(?<!\d):(?!\/\/)|(?<=\d):(?!\d)/],
  [';', /[;；؛]/],
  [',', /[,，、،]/],
]);

export const SEPARATORS = [...FORMS.keys()];
export const CSV_SEPARATORS = ['\t', ';', ','];
/** Makes each line one word of a spelling list. */
export const NO_SEPARATOR = '';

/** Nobody writes these inside a side. */
export const isPlainSign = (separator: string): boolean => ['\t', '::', '→', '|'].includes(separator);

/** Programs write these, and so quote the cells that hold them. */
export const allowsQuoting = (separator: string): boolean => [...CSV_SEPARATORS, '|'].includes(separator);

export const literally = (sign: string): string => sign.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A regular expression's source. Any sign that somebody types is a separator too. */
export function patternOf(separator: string): string {
  return separator === NO_SEPARATOR ? '(?!)' : (FORMS.get(separator)?.source ?? literally(separator));
}
