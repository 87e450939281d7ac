import { type Separator, spreadsheetText } from '../../backup/spreadsheet.ts';
import type { Face } from '../../pictures/pictures.ts';
import type { Miss } from '../../sending/misses.ts';
import type { Pupil } from '../../sending/sheets.ts';

export interface Line {
  pupil: Pupil;
  misses: Miss[];
}

export const entryText = ({ name, twin }: Face): string => (twin ? `${name} = ${twin.name}` : name);

/** The same in every language, so that a spreadsheet built on them keeps working. */
const HEADINGS = [
  'Pupil',
  'Stars',
  'Moves',
  'Seconds',
  'Helped',
  'Other cards',
  'Missed',
  'Finished (UTC)',
  'Id',
  'Seen before',
  'Restarted',
];

export function sheetCsv(lines: readonly Line[], faces: readonly Face[], separator: Separator): string {
  const missText = (miss: Miss): string =>
    miss
      .flatMap((group) => faces[group] ?? [])
      .map(entryText)
      .join(' → ');
  const rows = lines.map(({ pupil: { name, score, helped, otherCards, finishedAt, id, seen, restarted }, misses }) => [
    ...[name, score.stars, score.moves, score.time / 1000, helped ? 'yes' : 'no', otherCards ? 'yes' : 'no'],
    ...[misses.map(missText).filter(Boolean).join(' | '), new Date(finishedAt).toISOString(), id],
    ...[seen ? 'yes' : 'no', restarted ? 'yes' : 'no'],
  ]);
  return spreadsheetText([HEADINGS, ...rows], separator);
}
