import initSql from 'sql.js';
import { openZipped } from './files/open.ts';
import { bookOfText, readBook } from './read.ts';

export const read = (text, file?, choices?) => readBook(bookOfText(text, file), choices);

export const open = (bytes, locale = 'en-US') =>
  openZipped(new Blob([bytes]), { locale, loadSql: initSql, progress() {} });

/** Each entry as `side / side`, with ` # note` if it has one. */
export const linesOf = ({ entries }) =>
  entries.map(({ sides, note }) => {
    const texts = sides.map(({ text, picture, sound }) => [text, picture && `<${picture}>`, sound && `(${sound})`]);
    return texts.map((parts) => parts.filter(Boolean).join(' ')).join(' / ') + (note ? ` # ${note}` : '');
  });
