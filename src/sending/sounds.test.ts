import { expect, test } from 'vitest';
import { withoutPhotos } from './challenge.ts';
import { packPool, unpackPool } from './pool-link.ts';

const sound = { text: '', sound: '0'.repeat(32) };
const entries = [
  { id: 'a', sides: [sound, { text: 'dog', sound: sound.sound }] },
  { id: 'b', sides: [{ text: 'cat' }, sound] },
];

test('in a challenge, which holds no sounds, a listening card looks like its twin', () => {
  expect(entries.map((entry) => withoutPhotos(entry).sides)).toEqual(
    ['dog', 'cat'].map((text) => [{ text }, { text }]),
  );
});

test.each([0, 1])('a phone’s card shows the twin of a sound, with side %i on the cards', async (marked) => {
  expect((await unpackPool(packPool(entries, marked))).map(({ sides }) => sides[0].text)).toEqual(['dog', 'cat']);
});
