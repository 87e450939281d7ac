import { strToU8, zipSync } from 'fflate';
import { PbfWriter } from 'pbf';
import initSql from 'sql.js';

export const zipOf = (files, level = 6) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]),
    ),
    { level, mtime: '2026-01-01' },
  );

const BLOCK = 2 ** 17;

/** A Zstandard frame of blocks that are stored as they are, or (with `repeats`) of that many blocks of zeros. */
export function zstdOf(bytes, repeats = 0) {
  const count = repeats || Math.max(1, Math.ceil(bytes.length / BLOCK));
  const blocks = Array.from({ length: count }, (_, place) => {
    const content = repeats ? new Uint8Array(1) : bytes.subarray(place * BLOCK, (place + 1) * BLOCK);
    const head = ((repeats ? BLOCK : content.length) << 3) | (repeats ? 2 : 0) | Number(place === count - 1);
    return [Uint8Array.of(head, head >> 8, head >> 16), content];
  });
  return Buffer.concat([Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x58), ...blocks.flat()]);
}

function protobuf(write) {
  const writer = new PbfWriter();
  write(writer);
  return writer.finish();
}

export const BASIC = { name: 'Basic', fields: ['Front', 'Back'], card: ['{{Front}}', '{{FrontSide}}<hr>{{Back}}'] };
export const CLOZE = { name: 'Cloze', fields: ['Text', 'Back Extra'], card: ['{{cloze:Text}}', '{{Back Extra}}'] };

function addNamesAsJson(database, types, decks) {
  const models = types.map(({ name, fields, card: [qfmt, afmt] }) => ({
    name,
    flds: fields.map((field) => ({ name: field })),
    tmpls: [{ qfmt, afmt }],
  }));
  const columns = [models, decks.map((name) => ({ name }))].map((list) => JSON.stringify({ ...list }));
  database.run('create table col (models, decks)').run('insert into col values (?, ?)', columns);
}

function addNamesAsTables(database, types, decks) {
  database.run(`create table notetypes (id, name); create table decks (id, name);
    create table fields (ntid, ord, name text COLLATE nocase, primary key (ntid, ord)) without rowid;
    create table templates (ntid, ord, config)`);
  decks.forEach((name, id) => database.run('insert into decks values (?, ?)', [id, name.replaceAll('::', '\x1f')]));
  types.forEach(({ name, fields, card }, id) => {
    const config = protobuf((writer) => card.forEach((text, place) => writer.writeStringField(place + 1, text)));
    database.run('insert into notetypes values (?, ?)', [id, name]);
    database.run('insert into templates values (?, 0, ?)', [id, config]);
    fields.forEach((field, place) => database.run('insert into fields values (?, ?, ?)', [id, place, field]));
  });
  database.run("pragma writable_schema = on; update sqlite_master set sql = replace(sql, 'nocase', 'unicase')");
}

async function collectionOf(given, addNames) {
  const notes = given.map((note, place) => ({ type: BASIC, deck: 'Words', guid: `guid${place}`, ...note }));
  const [types, decks] = ['type', 'deck'].map((key) => [...new Set(notes.map((note) => note[key]))]);
  const database = new (await initSql()).Database();
  database.run('create table notes (id, guid, mid, flds); create table cards (nid, ord, did, odid); begin');
  notes.forEach(({ type, deck, guid, fields }, id) => {
    database.run('insert into notes values (?, ?, ?, ?)', [id, guid, types.indexOf(type), fields.join('\x1f')]);
    database.run('insert into cards values (?, 0, ?, 0)', [id, decks.indexOf(deck)]);
  });
  addNames(database.run('commit'), types, decks);
  return database.export();
}

/** An Anki package in the format `anki2`, `anki21` or `anki21b`. */
export async function packageOf(notes, { format = 'anki21b', media = {}, level = 6 } = {}) {
  const isNewest = format === 'anki21b';
  const pack = (bytes) => (isNewest ? zstdOf(bytes) : bytes);
  const names = Object.keys(media);
  const writeName = (name, writer) => writer.writeStringField(1, name);
  const list = protobuf((writer) => names.forEach((name) => writer.writeMessage(1, writeName, name)));
  const files = {
    'collection.anki2': await collectionOf([{ fields: ['Please update', 'Anki'] }], addNamesAsJson),
    [`collection.${format}`]: pack(await collectionOf(notes, isNewest ? addNamesAsTables : addNamesAsJson)),
    media: isNewest ? zstdOf(list) : JSON.stringify({ ...names }),
    ...names.map((name) => pack(media[name])),
  };
  return zipOf(files, level);
}
