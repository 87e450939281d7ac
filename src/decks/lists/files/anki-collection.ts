import { PbfReader } from 'pbf';
import type { Database } from 'sql.js';
import { MOST_ROWS } from '../limits.ts';
import { Refusal } from '../refusal.ts';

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
  types: Map<number, NoteType>;
  decks: Map<number, string>;
}

const SEPARATOR = '\x1f';

function select<Values>(database: Database, query: string): Values[] {
  return (database.exec(query)[0]?.values ?? []) as Values[];
}

/** The first two formats keep these as JSON. */
function namesInJson(database: Database): Names {
  type Model = { name: string; flds: { name: string }[]; tmpls: { qfmt: string; afmt: string }[] };
  const [models, decks] = select<[string, string]>(database, 'select models, decks from col')[0]!;
  const byId = <Given, Kept>(json: string, keep: (given: Given) => Kept): Map<number, Kept> =>
    new Map(Object.entries<Given>(JSON.parse(json)).map(([id, given]) => [Number(id), keep(given)]));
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

function namesInTables(database: Database): Names {
  // Anki sorts names in a way of its own, without which SQLite refuses these tables.
  database.run(`pragma writable_schema = on; update sqlite_master set sql = replace(sql, 'COLLATE unicase', '');
    pragma writable_schema = reset`);
  const named = (table: string): [number, string][] => select(database, `select id, name from ${table}`);
  const types = new Map(
    named('notetypes').map(([id, name]): [number, NoteType] => [id, { name, fields: [], card: [] }]),
  );
  for (const [id, name] of select<[number, string]>(database, 'select ntid, name from fields order by ord'))
    types.get(id)?.fields.push(name);
  for (const [id, config] of select<[number, Uint8Array]>(database, 'select ntid, config from templates where ord = 0'))
    types.get(id)?.card.push(...templatesIn(config));
  return { types, decks: new Map(named('decks').map(([id, name]) => [id, name.replaceAll(SEPARATOR, '::')])) };
}

/** In the order in which they were made, each in the deck of its first card. */
export function notesIn(database: Database): Note[] {
  const hasTables = select(database, "select 1 from sqlite_master where name = 'notetypes'").length > 0;
  const { types, decks } = hasTables ? namesInTables(database) : namesInJson(database);
  if (select<[number]>(database, 'select count(*) from notes')[0]![0] > 2 * MOST_ROWS) throw new Refusal('tooMany');
  // A card in a filtered deck has its own as `odid`.
  const homes = new Map(
    select<[number, number]>(database, 'select nid, iif(odid, odid, did) from cards order by ord desc'),
  );
  const notes = select<[number, string, number, string]>(database, 'select id, guid, mid, flds from notes order by id');
  return notes.map(([id, guid, typeId, fields]) => {
    const type = types.get(Number(typeId));
    if (!type) throw new Refusal('damaged');
    return { guid: String(guid), type, fields: fields.split(SEPARATOR), deck: decks.get(homes.get(id) ?? 0) ?? '' };
  });
}
