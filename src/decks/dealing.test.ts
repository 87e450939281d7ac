import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules as bear } from '../games/bear-in-mind/rules.ts';
import { range } from '../games/lists.ts';
import { rules as pairs } from '../games/pairs/rules.ts';
import { setupOf } from '../games/testing.ts';
import { countGroups, dealEntries, pickApart } from './dealing.ts';
import { entriesOf, textsOf } from './testing.ts';

const looks = ({ sides }) => sides.map((side) => side.picture ?? side.text.trim().normalize().toLowerCase());
const clash = (one, other) => looks(one).some((look) => looks(other).includes(look));

function mostByTrying([first, ...rest]) {
  if (!first) return 0;
  return Math.max(mostByTrying(rest), 1 + mostByTrying(rest.filter((other) => !clash(first, other))));
}

/** Few words, each spelt in several ways, so that they repeat and cross. */
function decks(words, length) {
  const side = fc
    .tuple(fc.nat(words), fc.constantFrom('bär', 'BÄR', ' ba\u0308r'))
    .map(([word, spelling]) => (word % 5 ? { text: spelling + word } : { picture: `photo:${word}` }));
  return fc
    .array(fc.tuple(side, side), { ...length, size: 'max' })
    .map((all) => ({ entries: all.map((sides, index) => ({ id: String(index), sides })) }));
}

test.each([
  [['bank/die Bank', 'bench/die Bank'], 1],
  [['3×4/12', '2×6/12', '12/zwölf'], 1],
  [['Hand/hand', 'Fuß/foot'], 2],
  [['Hand/hand', 'hand/main'], 1],
  [['Gift/poison', 'Geschenk/gift'], 1],
  [['bank/die Bank', 'bench/die Bank', 'bank/das Ufer'], 2],
  [['a/b', 'c/d', 'b/c', 'd/e', 'e/a', 'b/f'], 3],
])('%j can fill %i groups', (texts, groups) => {
  expect(countGroups({ entries: entriesOf(...texts) })).toBe(groups);
});

test('case tells texts apart in a deck that teaches it', () => {
  const entries = entriesOf('sie/she', 'Sie/you');
  expect([countGroups({ entries }), countGroups({ entries, keepsCase: true })]).toEqual([1, 2]);
});

test('a named picture is kept apart from its name, which a screen reader would take for it', () => {
  const photo = { id: 'p', sides: [{ picture: 'photo:1', name: 'Dog' }, { text: 'Hund' }] };
  expect(countGroups({ entries: [photo, ...entriesOf('dog/chien')] })).toBe(1);
});

test('earlier entries are preferred', () => {
  expect(textsOf(pickApart({ entries: entriesOf('a/1', 'b/1', 'c/2', 'd/3') }, 2))).toEqual(['a/1', 'c/2']);
});

test('a deck offers exactly as many groups as trying every choice finds', () => {
  const isExact = (deck) => countGroups(deck) === mostByTrying(deck.entries);
  fc.assert(fc.property(decks(11, { maxLength: 14 }), isExact), { numRuns: 600 });
});

test.each([
  ['Pairs', pairs, { 3: 3, 8: 8, 18: 18 }],
  ['Bear in Mind', bear, { small: 6, full: 12 }],
])('in %s no card has two possible twins, and matching by sight finishes every deal', (_, rules, sizes) => {
  const property = fc.property(decks(44, { minLength: 10, maxLength: 90 }), fc.nat(), (deck, deal) => {
    for (const [size, count] of Object.entries(sizes).filter(([, count]) => count <= countGroups(deck))) {
      const dealt = dealEntries(deck, count, `D${deal}`);
      expect(dealt).toHaveLength(count);
      let table = rules.deal(setupOf(size, 1, { deal: `D${deal}` }));
      const shown = table.groups.map((group, card, all) => {
        const before = all.slice(0, card).filter((other) => other === group).length;
        return looks(dealt[group])[before % 2];
      });
      for (const entry of dealt) {
        const cards = range(shown.length).filter((card) => looks(entry).includes(shown[card]));
        expect(new Set(cards.map((card) => table.groups[card])).size).toBe(1);
        for (const action of cards.flatMap((card, index) => (index > 1 ? ['risk', card] : [card]))) {
          table = rules.play(table, { at: 0, by: 0, action });
        }
      }
      expect(rules.outcome(table)[0].moves).toBe(count);
    }
  });
  fc.assert(property, { numRuns: 40 });
});

test('a deal code gives the same sample in every release, and every entry gets its turn', () => {
  const deck = { entries: entriesOf(...range(30).map((number) => `w${number}/${number}`)) };
  expect(dealEntries(deck, 4, 'ASH').map(({ id }) => id)).toMatchInlineSnapshot(`
    [
      "3",
      "2",
      "23",
      "12",
    ]
  `);
  expect(new Set(range(60).flatMap((deal) => dealEntries(deck, 6, `D${deal}`))).size).toBe(30);
});

test('2,000 entries that nearly all cross are still counted exactly', () => {
  const entries = entriesOf(...range(2000).map((number) => `word ${number}/${number % 17}`));
  expect(countGroups({ entries })).toBe(17);
});

test('texts that differ only in an apostrophe’s shape or an invisible mark are never dealt together', () => {
  expect(countGroups({ entries: entriesOf("l'eau/water", 'l’eau/Wasser', 'Was\u00adser/agua') })).toBe(2);
  expect(countGroups({ entries: entriesOf("l'eau/water", 'l’eau/Wasser') })).toBe(1);
});

test('a side of over 80 characters is called, but not dealt onto a table, and nor are two sounds alone', () => {
  const heard = {
    id: 'heard',
    sides: [
      { text: '', sound: 'a' },
      { text: '', sound: 'd' },
    ],
  };
  const entries = [...entriesOf(`a/${'x'.repeat(81)}`, `b/${'y'.repeat(80)}`, `c/${'👍🏽'.repeat(80)}`), heard];
  expect(
    dealEntries({ entries }, 4, 'A')
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['1', '2']);
  expect([0, 1].map((called) => countGroups({ entries, called }))).toEqual([2, 3]);
});

test('listening cards are dealt, but never two that sound the same', () => {
  const deckOf = (...sides) => ({ entries: sides.map((side, id) => ({ id, sides: [side, { text: `twin ${id}` }] })) });
  const [a, b] = ['a', 'b'].map((sound) => ({ text: '', sound }));
  expect([b, a, { text: 'word', sound: 'a' }].map((other) => countGroups(deckOf(a, other)))).toEqual([2, 1, 1]);
});
