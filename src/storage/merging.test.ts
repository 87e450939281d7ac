import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortedJson } from './json.ts';
import { KINDS } from './kinds.ts';
import { playerOf, resultOf, saveOf } from './testing.ts';

/** Few values, so that ties are common. */
const time = fc.nat(2);
const word = fc.constantFrom('a', 'b', 'c');
const stamps = (...parts: string[]) =>
  fc.oneof(
    fc.record({ changedAt: time }),
    fc.record({
      changedAt: time,
      edits: fc.record(Object.fromEntries(['*', ...parts].map((part) => [part, fc.tuple(time)])), {
        requiredKeys: ['*'],
      }),
    }),
  );
const copies = (base: object, fields: object, parts = Object.keys(fields)) =>
  fc.tuple(fc.record(fields), stamps(...parts)).map(([own, stamped]) => ({ ...base, ...own, ...stamped }));
const maybe = (value) => fc.option(value, { nil: undefined });
const side = fc.record({ text: word });

test.each(
  Object.entries({
    players: copies(playerOf('p'), { name: word, hold: time, aliases: fc.subarray(['x', 'y']) }, ['name', 'hold']),
    decks: copies({ id: 'd' }, { name: word, isSwapped: maybe(fc.boolean()), firstLanguage: maybe(word) }),
    entries: copies(
      { id: 'e' },
      {
        first: side,
        second: side,
        note: maybe(word),
        place: time,
        originals: maybe(fc.dictionary(word, fc.record({ whole: word }))),
      },
      ['first', 'second', 'note'],
    ),
    settings: copies({ id: 'switches' }, { value: fc.dictionary(word, fc.boolean()) }, ['a', 'b']),
    saves: copies(saveOf('s', ['p']), { id: word, steps: fc.constantFrom('', '1:0:1', '1:0:2', '1:0:1 1:0:2') }, []),
    results: copies(resultOf('r', ['p']), { players: fc.tuple(fc.option(word)) }, ['seat/0']),
    handIns: copies({ id: 'h' }, { name: word }),
  }),
)('%s merge to the same in any order, however often', (list, copy) => {
  const merge = (one, other) => KINDS[list].merge(one, other);
  fc.assert(
    fc.property(copy, copy, copy, (a, b, c) => {
      const all = merge(merge(a, b), c);
      const others = [
        merge(c, merge(b, a)),
        merge(a, merge(b, c)),
        merge(merge(c, a), b),
        merge(all, a),
        merge(b, all),
        merge(all, all),
      ];
      expect(others.map(sortedJson)).toEqual(others.map(() => sortedJson(all)));
    }),
    { numRuns: 500 },
  );
});
