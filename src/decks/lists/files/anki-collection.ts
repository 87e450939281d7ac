import { PbfReader } from 'pbf';
import { MOST_ROWS } from '../limits.ts';
import { Refusal } from '../refusal.ts';
import type { Sqlite, Value } from './sqlite.ts';

export interface NoteType {
  name: string;
  fields: string[];
  /** The templates of its first card's question and answer. */
  card: string[];
}

export interface Note {
  guid: string;
  type: NoteType;
  fields: string[];
  /** With `::` between a deck and one inside it. */
  deck: string;
}

interface Names {
  types: Map<Value, NoteType>;
  decks: Map<Value, string>;
}

const SEPARATOR = '\x1f';

/** The places of the columns that are read, in each of Anki's tables. */
const COLUMNS = {
  col: { models: 9, decks: 10 },
  notes: { id: 0, guid: 1, mid: 2, flds: 6 },
  cards: { nid: 1, did: 2, ord: 3, odid: 15 },
  decks: { id: 0, name: 1 },
  notetypes: { id: 0, name: 1 },
  fields: { ntid: 0, name: 2 },
  templates: { ntid: 0, ord: 1, config: 5 },
};

type RowOf<Table extends keyof typeof COLUMNS> = Record<keyof (typeof COLUMNS)[Table], Value>;

function* select<Table extends keyof typeof COLUMNS>(database: Sqlite, table: Table): Generator<RowOf<Table>> {
  const columns = Object.entries(COLUMNS[table]);
  for (const row of database.rows(table))
    yield Object.fromEntries(columns.map(([name, place]) => [name, row[place]])) as RowOf<Table>;
}

/** The first two formats keep these as JSON. */
function namesInJson(database: Sqlite): Names {
  type Model = { name: string; flds: { name: string }[]; tmpls: { qfmt: string; afmt: string }[] };
  const { models, decks } = [...select(database, 'col')][0]!;
  const byId = <Given, Kept>(json: Value, keep: (given: Given) => Kept): Map<Value, Kept> =>
    new Map(Object.entries<Given>(JSON.parse(String(json))).map(([id, given]) => [Number(id), keep(given)]));
  return {
    types: byId(models, ({ name, flds, tmpls: [first] }: Model) => ({
      name: String(name),
      fields: flds.map((field) => String(field.name)),
      card: [first?.qfmt ?? '', first?.afmt ?? ''],
    })),
    decks: byId(decks, ({ name }: { name: string }) => name),
  };
}

function templatesIn(config: Uint8Array): string[] {
  return new PbfReader(config).readFields((tag, card: string[], reader) => {
    if (tag <= 2) card[tag - 1] = reader.readString();
  }, []);
}

function namesInTables(database: Sqlite): Names {
  const { types, decks }: Names = { types: new Map(), decks: new Map() };
  for (const { id, name } of select(database, 'decks')) decks.set(id, String(name).replaceAll(SEPARATOR, '::'));
  for (const { id, name } of select(database, 'notetypes')) types.set(id, { name: String(name), fields: [], card: [] });
  for (const { ntid, name } of select(database, 'fields')) types.get(ntid)?.fields.push(String(name));
  for (const { ntid, ord, config } of select(database, 'templates'))
    if (!ord) types.get(ntid)?.card.push(...templatesIn(config as Uint8Array));
  return { types, decks };
}

/** In the order in which they were made, each in the deck of its first card. */
export function notesIn(database: Sqlite): Note[] {
  const { types, decks } = database.has('notetypes') ? namesInTables(database) : namesInJson(database);
  const homes = new Map<Value, Value>();
  // A card in a filtered deck has its own as `odid`.
  for (const { nid, did, ord, odid } of select(database, 'cards'))
    if (!ord || !homes.has(nid)) homes.set(nid, odid || did);

  const notes: Note[] = [];
  for (const { id, guid, mid, flds } of select(database, 'notes')) {
    const type = types.get(mid);
    if (!type || typeof flds !== 'string') throw new Refusal('damaged');
    const deck = decks.get(homes.get(id) ?? null) ?? '';
    if (notes.push({ guid: String(guid), type, fields: flds.split(SEPARATOR), deck }) > 2 * MOST_ROWS)
      throw new Refusal('tooMany');
  }
  return notes;
}
