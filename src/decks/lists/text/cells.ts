import { namesColumns } from '../heading.ts';
import { type Row, shareOf } from '../table.ts';
import { hasText, type Piece } from './pieces.ts';
import { CSV_SEPARATORS } from './separators.ts';

/** How surely a sign parts two sides, and is no part of a sentence or a sum. */
const SURENESS = { quoted: 1.2, firm: 1, inNumbers: 0.7, prose: 0.6, listing: 0.5 };

function surenessOf(before: Piece, after: Piece): number {
  const sign = after.sign.trim();
  if (before.isQuoted || after.isQuoted) return SURENESS.quoted;
  if (!hasText(before) || !hasText(after)) return SURENESS.firm;
  if (sign === '、') return SURENESS.listing;
  if (/[，；]/.test(sign) || (/[,;،؛]/.test(sign) && after.text.startsWith(' '))) return SURENESS.prose;
  const isInNumbers = /^[,:–−-]$/.test(sign) && /\d ?$/.test(before.text) && /^ ?\d/.test(after.text);
  return isInNumbers ? SURENESS.inNumbers : SURENESS.firm;
}

const surenessesOf = (pieces: Piece[]): number[] => pieces.slice(1).map((after, at) => surenessOf(pieces[at]!, after));

/** How surely the row has two sides: 0 if it has not. */
export const fitOf = (pieces: Piece[]): number => Math.max(0, ...surenessesOf(pieces.filter(hasText)));

function joined(pieces: Piece[]): Piece {
  return { ...pieces[0]!, text: pieces.map(({ sign, text }, at) => (at ? sign : '') + text).join('') };
}

/** Beside a firmer sign, those of prose part nothing. */
function withProseWhole(pieces: Piece[]): Piece[] {
  const surenesses = surenessesOf(pieces);
  const least = Math.min(Math.max(...surenesses), SURENESS.inNumbers);
  const starts = pieces.flatMap((_, at) => (!at || surenesses[at - 1]! >= least ? [at] : []));
  return starts.map((start, place) => joined(pieces.slice(start, starts[place + 1])));
}

function splitOnce(pieces: Piece[]): Piece[] {
  const filled = pieces.filter(hasText);
  if (filled.length < 2) return pieces.length > 2 ? filled : pieces;
  const surenesses = surenessesOf(filled);
  const at = pieces.indexOf(filled[surenesses.indexOf(Math.max(...surenesses))]!) + 1;
  const trimmed = (side: Piece[]): Piece[] => side.slice(side.findIndex(hasText), side.findLastIndex(hasText) + 1);
  return [pieces.slice(0, at), pieces.slice(at)].map(trimmed).map(joined);
}

function intoColumns(pieces: Piece[], width: number): Piece[] {
  const cells = pieces.length === width ? pieces : withProseWhole(pieces);
  return cells.length > width ? [...cells.slice(0, width - 1), joined(cells.slice(width - 1))] : cells;
}

/** The number of columns, if the rows agree on one or a heading gives it. */
function evenWidth(rows: Piece[][], separator: string): number | undefined {
  const widths = rows.map((pieces) => withProseWhole(pieces).length);
  if (rows[0] && namesColumns(rows[0].map(({ text }) => text))) return rows[0].length;
  // A second dash or colon is likelier to be part of a side than a second sign of a CSV is.
  const enough = CSV_SEPARATORS.includes(separator) ? 0.6 : 0.7;
  return [...new Set(widths)].find((width) => shareOf(widths, (other) => other === width) >= enough);
}

/** Decides which of the signs in each row part cells. The others go back into the text. */
export function cellsOf(rows: Row<Piece>[], separator: string, isByProgram: boolean): Row[] {
  const wide = rows.map(({ cells }) => cells).filter(fitOf);
  const width = evenWidth(wide, separator) ?? 2;
  // Tabs are columns, unless somebody pressed the key a few times to line two sides up.
  const isLinedUp =
    wide.some(({ length }) => length !== wide[0]!.length) && !wide.some((row) => row.filter(hasText)[2]);

  function shape(pieces: Piece[]): Piece[] {
    if (isByProgram || (separator === '\t' && !isLinedUp)) return pieces;
    return width > 2 && separator !== '\t' ? intoColumns(pieces, width) : splitOnce(pieces);
  }

  return rows.map((row) => ({ ...row, cells: shape(row.cells).map(({ text }) => text) }));
}
