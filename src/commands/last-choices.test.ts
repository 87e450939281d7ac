import { beforeEach, expect, test } from 'vitest';
import { gameById } from '../games/index.ts';
import { setting } from '../storage/settings.ts';
import { players } from '../storage/shelves.ts';
import { playerOf, startDevice } from '../storage/testing.ts';
import { firstChoices, keepChoices } from './last-choices.ts';
import { hasOwnName } from './new-player.ts';
import { fillSeats, welcome } from './seats.ts';

const pairs = gameById('pairs');
const [ann, bob, cy] = ['ann', 'bob', 'cy'].map((id) => playerOf(id));
const ids = ({ people }) => people.map(({ id }) => id);

beforeEach(() => startDevice());

test('new people differ in name, picture and colour, and are stored only once they play', () => {
  const people = fillSeats(9);
  for (const field of ['name', 'picture', 'colour']) expect(new Set(people.map((one) => one[field])).size).toBe(9);
  expect(people.filter(hasOwnName)).toEqual([]);
  expect(players.all).toEqual([]);
  welcome(people);
  expect(players.all).toHaveLength(9);
});

test('the last table comes back for somebody who sat at it, and for nobody else', () => {
  welcome([ann, bob]);
  keepChoices({ game: 'pairs', size: '12', people: [ann, bob], bots: ['easy'], first: 1 });
  welcome([bob]);
  expect(firstChoices(pairs)).toMatchObject({ size: '12', bots: ['easy'], first: 0 });
  expect(ids(firstChoices(pairs))).toEqual(['ann', 'bob']);
  welcome([cy]);
  expect(ids(firstChoices(pairs))).toEqual(['cy']);
});

test('a link fills its seats with the latest players, and takes nothing from the last choices', () => {
  for (const person of [ann, bob, cy]) welcome([person]);
  keepChoices({ game: 'pairs', size: '12', people: [ann], bots: [], first: 0, open: true });
  const choices = firstChoices(pairs, { size: '3', people: 2, bots: [] });
  expect([choices.size, choices.open, ids(choices)]).toEqual(['3', undefined, ['cy', 'bob']]);
});

test('the five decks that were played last are remembered, each once', () => {
  for (const deck of 'abcdefb') keepChoices({ game: 'pairs', size: '3', people: [], bots: [], first: 0 }, deck);
  expect(setting('recentDecks')).toEqual([...'bfedc']);
});
