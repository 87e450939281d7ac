import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../games/lists.ts';
import { addWords, deckOf } from '../decks/testing.ts';
import { setClock, startDevice } from '../storage/testing.ts';
import { packDeck } from './decks.ts';
import { encode, findParcels, LINK_LIMIT } from './link.ts';
import { linkAround, opened, PETS, sample, sent, wordsOf } from './testing.ts';

async function packed(entries) {
  setClock('2026-12-28T10:00Z');
  await startDevice();
  await addWords('pets', entries);
  return packDeck(await deckOf('pets'));
}

const envelope = await packed(PETS);
const link = `https://example.org/den/${encode(envelope)}`;
const pets = { kind: 'deck', deck: { id: 'pets', entries: PETS } };
const around = (part: object) => linkAround(JSON.stringify({ ...envelope, ...part }));
const wrapped = (between: string) => link.match(/.{1,13}/g)!.join(between);

test.each([
  ['as it is', link],
  ['wrapped over lines', wrapped('\r\n')],
  ['wrapped and quoted', `> ${wrapped('\n> ')}\n> Ms Okoro`],
  ['wrapped, in the address bar', wrapped('%20')],
  ['with breaks that cannot be seen', wrapped('\u200b\u00ad')],
  ['with a closing full stop', `${link}.`],
  ['in a sentence', `Here it is (${link}) and have fun`],
  ['with words straight after it', `${link} See you on Monday`],
  ['with a tracker', `${link}&utm_source=mail`],
  ['escaped by a mail scanner', `https://example.com/?url=${encodeURIComponent(link)}&x=1`],
])('a link opens %s', async (_, text) => {
  expect(await opened(text)).toMatchObject(pets);
});

test('many links are found in one text, and a broken one spoils no other', async () => {
  const parcels = findParcels(`Kim: ${link}\nLee: ${link.slice(0, -20)}\n${wrapped('\n')}.`);
  const outcomes = await Promise.all(parcels.map((parcel) => opened(`#/get?d=${parcel}`)));
  expect(outcomes).toMatchObject([pets, 'cutOff', pets]);
});

test('a link that is cut off anywhere says so', async () => {
  for (let end = link.indexOf('=') + 1; end < link.length; end++) {
    expect(await opened(link.slice(0, end)), `${end}`).toBe('cutOff');
    expect(await opened(`${link.slice(0, end)}.`), `${end}.`).toBe('cutOff');
  }
  // Also where the last letter that is left happens to be the closing one.
  expect(await opened(`${link.slice(0, -3)}z`)).toBe('cutOff');
});

test('a link with any one letter changed or added says so', async () => {
  // The last letters hold bits that only fill up a byte.
  for (let place = link.lastIndexOf('.') + 1; place < link.length - 8; place++) {
    const [before, other] = [link.slice(0, place), link[place] === 'Q' ? 'g' : 'Q'];
    expect(await opened(before + other + link.slice(place + 1)), `${place}`).toBe('altered');
    expect(await opened(before + other + link.slice(place)), `${place}+`).toBe('altered');
  }
});

test.each([
  ['noLink', 'words', 'See you on Monday'],
  ['newer', 'a later version', link.replace('d=3.', 'd=4.')],
  ['newer', 'a later version in another shape', '#/get?d=12~anything'],
  ['newer', 'an unknown kind', around({ kind: 'poem' })],
  ['newer', 'an unknown game', around({ game: ['chess', '8', 'ABC', 0] })],
  ['newer', 'an unknown ready-made deck', linkAround('{"kind":"deck","id":"ready-rivers"}')],
  ['altered', 'an earlier version than the first', link.replace('d=3.', 'd=1.')],
  ['altered', 'no JSON', linkAround('Hello')],
  ['altered', 'half an entry', around({ sides: ['a', 'b', 'c'] })],
  ['altered', 'two entries of one id', around({ ids: 'a a b c' })],
  ['altered', 'a side of 401 characters', around({ sides: ['a', 'b'.repeat(401)] })],
  ['altered', 'a name of 81 characters', around({ name: 'b'.repeat(81) })],
  ['altered', 'a language that is none', around({ langs: ['not a tag'] })],
  ['altered', 'the id of a built-in deck', around({ id: 'animals' })],
  ['altered', 'a photo that no entry shows', around({ media: ['data:image/jpeg;base64,AA'] })],
  ['altered', 'a photo from elsewhere', around({ media: ['https://example.org/a.jpg'] })],
  ['altered', 'open cards in a game without', around({ game: ['bear', 'full', 'ABC', 1] })],
  ['tooBig', '10,001 entries', around({ sides: range(20_002).map(String) })],
  ['tooBig', 'contents one byte past the limit', linkAround(new Uint8Array(1_000_001))],
  ['altered', 'nonsense that just fits', linkAround(new Uint8Array(1_000_000))],
  ['tooBig', '501 links', link.repeat(501)],
  ['tooBig', 'an endless text', 'a'.repeat(LINK_LIMIT * 2)],
])('%s: %s', async (reason, _, text) => {
  expect(await opened(text)).toBe(reason);
});

test('any entries come through as they were', async () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 20 }).filter((words) => !!words.trim());
  const lang = fc.constantFrom('de', 'zh-Hans');
  const side = fc.oneof(
    fc.record({ text, lang }, { requiredKeys: ['text'] }),
    fc.record({ picture: fc.constantFrom('fox', 'dots-3'), name: text, lang }, { requiredKeys: ['picture'] }),
  );
  const entry = fc.record(
    { id: fc.stringMatching(/^[\da-z]{1,6}$/), sides: fc.tuple(side, side), note: text },
    { requiredKeys: ['id', 'sides'] },
  );
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(entry, { selector: ({ id }) => id }), async (entries) => {
      expect((await sent(await packed(entries))).deck).toEqual(await deckOf('pets'));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('10,000 entries fit into a link, and so do the longest sides and notes', async () => {
  const entries = wordsOf(...range(10_000).map((row) => `das Wort ${row}=${'語'.repeat(row ? 10 : 400)}`));
  entries[0].note = '👨‍👩‍👧'.repeat(400);
  expect((await sent(await packed(entries))).deck.entries).toEqual(entries);
});

describe.each([2, 3])('the samples of format %i open', (version) => {
  const dealt = { game: 'pairs', size: '3', deal: 'SAMPLE', open: true };

  test('a deck with a game', async () => {
    expect(await opened(sample('deck-link', version))).toMatchObject({ ...pets, lesson: { dealt } });
  });

  test('a deck with a photo', async () => {
    const entries = [
      { id: 'k7', sides: [{ text: 'Rex' }, { picture: expect.stringMatching(/^photo:/), name: 'Rex' }] },
      {
        id: 'm2',
        sides: [
          { text: 'le renard', lang: 'fr' },
          { picture: 'fox', name: 'fox', lang: 'en' },
        ],
      },
    ];
    const { deck, own } = await opened(sample('deck-file', version));
    expect(deck).toMatchObject({ id: 'ours', name: 'Our animals', keepsCase: true, entries });
    expect(own.media).toMatchObject([{ id: deck.entries[0].sides[1].picture.slice(6), blob: { type: 'image/jpeg' } }]);
  });

  test('a result', async () => {
    const pupil = { id: 'kim', name: 'Kim', score: { stars: 4, moves: 4, time: 5439 } };
    expect(await opened(sample('result-link', version))).toMatchObject({
      dealt,
      deck: { id: 'pets', name: 'Pets' },
      pupil,
    });
  });

  test('a challenge', async () => {
    const purpose = { name: 'Kim', pace: [2331, 3885, 5439], score: { stars: 4, time: 5439 } };
    expect(await opened(sample('challenge-link', version))).toMatchObject({
      dealt,
      purpose,
      cards: { entries: { length: 3 } },
    });
  });
});
