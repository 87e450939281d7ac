import { MOST_COLUMNS } from '../limits.ts';
import type { Row } from '../table.ts';

/** What stands between two separators. */
export interface Piece {
  /** The separator before it, as it was written. */
  sign: string;
  text: string;
  isQuoted?: boolean;
}

export interface Syntax {
  /** The separator, as a regular expression's source. */
  pattern: string;
  hasQuoting: boolean;
  /** Sticky expressions for the lines that are no entries, whatever they hold. */
  asides: [Row['kind'], RegExp][];
}

export const hasText = ({ text }: Piece): boolean => /\S/.test(text);

/**
 * Cuts a text at every separator. A CSV library will not do: people's lists mix the forms of a sign, and hold both
 * cells that are quoted and cells that merely begin with a quotation mark.
 */
export function cutRows(text: string, { pattern, hasQuoting, asides }: Syntax): Row<Piece>[] {
  const quoted = new RegExp(` *"([^"]*(?:""[^"]*)*)" *(${pattern}|\n|$)`, 'y');
  const plain = new RegExp(`([^\n]*?)(${pattern}|\n|$)`, 'y');
  const last = /([^\n]*)(\n|$)/y;
  const rows: Row<Piece>[] = [];
  let at = 0;

  function take(expression: RegExp): RegExpExecArray | null {
    expression.lastIndex = at;
    const found = expression.exec(text);
    if (found) at = expression.lastIndex;
    return found;
  }

  function takeCells(): Piece[] {
    const cells: Piece[] = [];
    let sign = '';
    do {
      const inQuotes = hasQuoting && take(quoted);
      const [, content, next] = inQuotes || take(cells.length < MOST_COLUMNS ? plain : last)!;
      cells.push({ sign, text: inQuotes ? content!.replaceAll('""', '"') : content!, isQuoted: !!inQuotes });
      sign = next!;
    } while (sign && sign !== '\n');
    return cells;
  }

  for (let number = 1; at < text.length; number++) {
    const start = at;
    const [kind] = asides.find(([, expression]) => take(expression)) ?? [];
    if (kind) {
      const aside = text.slice(start, at).trimEnd();
      rows.push({ number, kind, cells: [{ sign: '', text: aside }] });
      number += aside.split('\n').length - 1;
    } else {
      const cells = takeCells();
      if (cells.some(hasText)) rows.push({ number, cells });
    }
  }
  return rows;
}
