import { languageNamed } from '../languages.ts';

const FRONT =
  /^(front|terms?|words?|question|vorderseite|begriff|wort|frage|anverso|término|palabra|pregunta|recto|terme|mot)$/i;
const BACK =
  /^(back|definitions?|translation|meaning|answer|rückseite|übersetzung|bedeutung|antwort|reverso|definición|traducción|respuesta|verso|définition|traduction|réponse)$/i;

/** Two cells of one role make no heading: `Deutsch, German` and `Wort, word` are entries. */
function roleOf(cell: string): string | undefined {
  if (FRONT.test(cell)) return 'front';
  return BACK.test(cell) ? 'back' : languageNamed(cell);
}

/** If the row reads as a heading, the first two columns that it names. */
export function headedColumns(cells: readonly string[]): [number, number] | undefined {
  const roles = cells.map(roleOf);
  const first = roles.findIndex(Boolean);
  const second = roles.findIndex((role) => role && role !== roles[first]);
  return second < 0 ? undefined : [first, second];
}
