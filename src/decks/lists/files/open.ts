import type { SqlJsStatic } from 'sql.js';
import { Refusal } from '../refusal.ts';
import type { Book } from '../table.ts';
import { readPackage } from './anki.ts';
import { readDocx } from './docx.ts';
import { readOds, readOdt } from './odf.ts';
import { readXlsx } from './xlsx.ts';
import { openZip, type Progress, unpack } from './zip.ts';

export interface Surroundings {
  /** Decides how a spreadsheet's numbers and dates are shown. */
  locale: string;
  loadSql(): Promise<SqlJsStatic>;
  progress: Progress;
}

/** The newest first: beside it, an older one holds only a note that asks for an update. */
const COLLECTIONS = ['collection.anki21b', 'collection.anki21', 'collection.anki2'];

async function readZip(file: Blob, { locale, loadSql, progress }: Surroundings): Promise<Book> {
  const zip = await openZip(file);
  const collection = COLLECTIONS.find((name) => zip.has(name));
  if (collection) return readPackage(zip, collection, await loadSql(), progress);
  if (zip.has('xl/workbook.xml')) return readXlsx(zip, progress, locale);
  if (zip.has('word/document.xml')) return readDocx(zip, progress);
  const type = zip.has('mimetype') ? await (await unpack(zip.get('mimetype')!, false)).text() : '';
  if (type.includes('opendocument.spreadsheet')) return readOds(zip, progress);
  if (type.includes('opendocument.text')) return readOdt(zip, progress);
  throw new Refusal('otherKind');
}

/** Goes by what a zipped file holds, whatever its name. Throws nothing but a `Refusal`. */
export async function openZipped(file: Blob, surroundings: Surroundings): Promise<Book> {
  const book = await readZip(file, surroundings).catch((cause: unknown) => {
    throw cause instanceof Refusal ? cause : new Refusal('damaged');
  });
  if (!book.parts.length) throw new Refusal('empty');
  return book;
}
