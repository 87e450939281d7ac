import Papa from 'papaparse';

/** Two sides, and perhaps a note. */
type Texts = readonly [string, string, string?];

/** A quotation mark at its start would open a cell, and `#` a comment. */
const cellOf = (text = ''): string => (/^["#]/.test(text) ? Papa.unparse([[text]], { quotes: true }) : text);

/**
 * For Anki and for this app. The `#` lines say that no row is a heading and that nothing is markup. Anki passes over
 * the one that it does not know, which holds the sides' languages.
 */
export function writeList(name: string, rows: readonly Texts[], languages: readonly (string | undefined)[]): string {
  const width = rows.some(([, , note]) => note) ? 3 : 2;
  const lines = [
    '#separator:tab',
    '#html:false',
    `#deck:${name}`,
    `#card-den:${languages[0] ?? ''}/${languages[1] ?? ''}`,
    ...rows.map(([one, other, note]) => [one, other, note].slice(0, width).map(cellOf).join('\t')),
  ];
  return `${lines.join('\n')}\n`;
}

/** For Quizlet, which knows no `#` lines, quoting or third column. */
export function writePlainList(rows: readonly Texts[]): string {
  return rows.map(([one, other]) => `${one}\t${other}\n`).join('');
}
