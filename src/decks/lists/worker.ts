import initSql from 'sql.js';
import sqlUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';
import { mediaFrom } from '../../storage/media-bytes.ts';
import type { Source } from './file.ts';
import { openZipped, type Surroundings } from './files/open.ts';
import { bookOfText, readBook } from './read.ts';
import type { Reply, Request } from './reader.ts';
import { Refusal } from './refusal.ts';
import type { Book } from './table.ts';

/** Kept, so that another choice does not unpack the file again. */
let opened: Promise<Book>;

const reply = (message: Reply): void => postMessage(message);

async function loadSql(): ReturnType<Surroundings['loadSql']> {
  return initSql({ locateFile: () => sqlUrl }).catch(() => Promise.reject(new Refusal('noReader')));
}

async function open(source: Source, id: number): Promise<Book> {
  if ('text' in source) return bookOfText(source.text, source.name);
  return openZipped(source.zip, { locale: navigator.language, loadSql, progress: (share) => reply({ id, share }) });
}

async function answer(request: Request): Promise<unknown> {
  if (request.source) opened = open(request.source, request.id);
  const book = await opened;
  return 'choices' in request ? readBook(book, request.choices) : mediaFrom(await book.media!.get(request.file)!());
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  answer(data).then(
    (value) => reply({ id: data.id, value }),
    (cause: unknown) => reply({ id: data.id, refusal: cause instanceof Refusal ? cause.reason : 'damaged' }),
  );
});
