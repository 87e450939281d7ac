import Papa from 'papaparse';

/**
 * Tab-separated and with no heading, which Anki and Quizlet both read. Quizlet knows no quoting, so a text is quoted
 * only where Anki would misread it: a quotation mark at its start opens a cell, and `#` a comment.
 */
export function writeList(rows: readonly (readonly string[])[]): string {
  const cell = (text: string): string => (/^["#]/.test(text) ? Papa.unparse([[text]], { quotes: true }) : text);
  return rows.map((texts) => `${texts.map(cell).join('\t')}\n`).join('');
}
