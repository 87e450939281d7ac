import type { SqlJsStatic } from 'sql.js';
import type { Book, Part, Table } from '../table.ts';
import { type Note, notesIn, type NoteType } from './anki-collection.ts';
import { mediaIn } from './anki-media.ts';
import { type Progress, unpack, type Zip } from './zip.ts';

/** The fields that a template shows, in its order. `{{#Field}}` only asks whether one is filled. */
function fieldsShown(template = '', { fields }: NoteType): number[] {
  const names = [...template.matchAll(/\{\{(?![#/^]|(?:type|hint|tts[^:]*):)(?:[^{}:]*:)*([^{}:]+)\}\}/g)];
  return names.map(([, name]) => fields.indexOf(name!.trim())).filter((place) => place >= 0);
}

function tableOf(type: NoteType): Table {
  const question = fieldsShown(type.card[0], type);
  const answer = fieldsShown(type.card[1], type).filter((place) => !question.includes(place));
  return { name: type.name, names: type.fields, card: [question, answer], markup: 'html', writer: 'anki', rows: [] };
}

function partOf(name: string, notes: readonly Note[]): Part {
  const tables = new Map<NoteType, Table>();
  notes.forEach(({ type, fields, guid }, place) => {
    if (!tables.has(type)) tables.set(type, tableOf(type));
    tables.get(type)!.rows.push({ number: place + 1, cells: fields, guid });
  });
  return { name, tables: [...tables.values()] };
}

/** All the notes first, then each deck with those inside it. */
function partsOf(notes: readonly Note[]): Part[] {
  const decks = new Map<string, Note[]>([['', []]]);
  for (const note of notes) {
    const names = note.deck.split('::').map((_, depth, path) => path.slice(0, depth + 1).join('::'));
    for (const name of new Set(['', ...names])) (decks.get(name) ?? decks.set(name, []).get(name)!).push(note);
  }
  const names = [...decks.keys()].sort(new Intl.Collator(undefined, { numeric: true }).compare);
  const wholes = names.filter((name) => decks.get(name)!.length === notes.length);
  const offered = [wholes.at(-1)!, ...names.filter((name) => !wholes.includes(name))];
  return notes.length ? offered.map((name) => partOf(name, decks.get(name)!)) : [];
}

export async function readPackage(zip: Zip, collection: string, sql: SqlJsStatic, progress: Progress): Promise<Book> {
  const isNewest = collection.endsWith('b');
  const bytes = await (await unpack(zip.get(collection)!, isNewest, progress)).arrayBuffer();
  const database = new sql.Database(new Uint8Array(bytes));
  try {
    return { kind: 'anki', parts: partsOf(notesIn(database)), media: await mediaIn(zip, isNewest) };
  } finally {
    database.close();
  }
}
