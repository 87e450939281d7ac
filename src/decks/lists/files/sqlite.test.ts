import fc from 'fast-check';
import initSql from 'sql.js';
import { expect, test } from 'vitest';
import { Sqlite } from './sqlite.ts';

const { Database } = await initSql();

const value = fc.oneof(
  fc.constantFrom(null, 0, 1, -1, 0.5),
  fc.integer(),
  fc.maxSafeInteger(),
  fc.uint8Array({ minLength: 1 }),
  fc.nat(3000).map((length) => 'aü語😀'.repeat(length)),
  fc.nat(600).map((length) => 'x'.repeat(length)),
);

test.each(['', 'without rowid'])('any table %s reads as SQLite itself reads it', (kind) => {
  const rows = fc.uniqueArray(fc.tuple(fc.maxSafeNat(), value, value), { selector: ([id]) => id, size: 'medium' });
  fc.assert(
    fc.property(fc.constantFrom(512, 1024, 4096, 65_536), rows, (pageSize, given) => {
      const database = new Database();
      database.run(`pragma page_size = ${pageSize}; create table a (id integer primary key, b, c) ${kind}; begin`);
      for (const row of given) database.run('insert into a values (?, ?, ?)', row);
      database.run('delete from a where id % 5 = 0; commit');
      const expected = database.exec('select * from a order by id')[0]?.values ?? [];
      expect([...new Sqlite(database.export()).rows('a')]).toEqual(expected);
      database.close();
    }),
    { numRuns: 60 },
  );
});

test('pages that lead round in a circle are refused', () => {
  const database = new Database().run('pragma page_size = 512; create table a (b)');
  for (let row = 0; row < 20; row++) database.run('insert into a values (?)', ['x'.repeat(200)]);
  const file = Buffer.from(database.export());
  // The table's first page names itself as its last child.
  file.writeUInt32BE(2, 512 + 8);
  expect(() => [...new Sqlite(file).rows('a')]).toThrow('damaged');
});
