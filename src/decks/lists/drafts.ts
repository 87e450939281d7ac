import { clozesOf } from './cloze.ts';
import type { Columns } from './columns.ts';
import { type Cell, isFilled, type Row } from './table.ts';

/** An entry as a row gives it, before it is checked. */
export interface Draft {
  row: Row<Cell>;
  sides: [Cell, Cell];
  notes: string[];
  /** The same in every copy of an Anki deck. */
  key?: string;
}

const EMPTY: Cell = { text: '' };

/** A text that stands beside several pictures, such as "Which flag?", only asks about them. */
function promptsIn(rows: readonly Row<Cell>[]): Set<string> {
  const pictures = new Map<string, string>();
  const prompts = new Set<string>();
  for (const { text, picture } of rows.flatMap(({ cells }) => cells)) {
    if (!text || !picture) continue;
    if ((pictures.get(text) ?? picture) !== picture) prompts.add(text);
    pictures.set(text, picture);
  }
  return prompts;
}

export function draftsOf(
  rows: readonly Row<Cell>[],
  columns: Columns,
  { sounds = [], readsGaps }: { sounds?: (number | undefined)[]; readsGaps: boolean },
): Draft[] {
  const prompts = promptsIn(rows);

  function sideOf({ text, picture, alt, sound }: Cell, more?: Cell): Cell {
    const shown = picture && (!text || prompts.has(text)) ? { text: '', picture, alt } : { text };
    return { ...shown, sound: sound ?? (isFilled(shown) ? more?.sound : undefined) };
  }

  return rows.flatMap((row): Draft[] => {
    const cellAt = (column = -1): Cell => row.cells[column] ?? EMPTY;
    const cells = columns.sides.map((column) => cellAt(column));
    const notes = [...cells.map(({ reading }) => reading ?? ''), cellAt(columns.note).text];
    const clozes = readsGaps && !row.kind ? cells.map(({ text }) => clozesOf(text)) : [];
    const gapped = clozes.findIndex(({ length }) => length);
    if (gapped < 0) {
      const sides = cells.map((cell, side) => sideOf(cell, cellAt(sounds[side]))) as Draft['sides'];
      const asked = cells.filter(({ text }, side) => text !== sides[side]!.text).map(({ text }) => text);
      return [{ row, sides, notes: [...asked, ...notes], key: row.guid }];
    }
    const extra = cells.filter((cell) => cell !== cells[gapped]).map(({ text }) => text);
    // A recording of the whole sentence would give the gap away, so it goes with the answer.
    const sound = [...cells, cellAt(sounds[gapped])].find((cell) => cell.sound)?.sound;
    return clozes[gapped]!.map(({ number, question, answer, hints }) => ({
      row,
      sides: [{ text: question }, { text: answer, sound: answer ? sound : undefined }],
      notes: [...hints, ...extra, ...notes],
      key: row.guid && `${row.guid}/${number}`,
    }));
  });
}
