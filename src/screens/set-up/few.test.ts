import { expect, test } from 'vitest';
import { fewDecks, fewJoiners } from './few.ts';

test('three decks show: the chosen one, the first pictures and the latest other', () => {
  const all = ['animals', 'food', 'french', 'german', 'photos'];
  expect(fewDecks(all, 'animals', [])).toEqual(['animals', 'food', 'french']);
  expect(fewDecks(all, 'photos', ['photos', 'gone', 'german', 'french'])).toEqual(['animals', 'german', 'photos']);
});

test.each([
  ['a new device shows every bot', [1, 0, 5], undefined],
  ['people and bots share the room', [1, 5, 5], { people: 3, bots: 3 }],
  ['bots take what people leave', [1, 2, 5], { people: 2, bots: 4 }],
  ['people take it all where no bot plays', [1, 9, 0], { people: 6, bots: 0 }],
  ['seats take their room first', [2, 4, 5], { people: 2, bots: 1 }],
  ['a large table leaves none', [6, 3, 5], { people: 0, bots: 0 }],
])('%s', (_, counts, expected) => expect(fewJoiners(...counts)).toEqual(expected));
