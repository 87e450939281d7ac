import { beforeEach, expect, test } from 'vitest';
import { addWords, entriesOf } from '../decks/testing.ts';
import { gameById } from '../games/index.ts';
import { currentPlayer } from '../storage/players.ts';
import { setting } from '../storage/settings.ts';
import { players, saves } from '../storage/shelves.ts';
import { playerOf, startDevice } from '../storage/testing.ts';
import { gameAfter } from './deal-again.ts';
import { beginGame, dealGame } from './deal-game.ts';

const game = gameById('pairs');
const kit = { rules: await game.loadRules(), hasTurns: true };
const [ann, bob] = [playerOf('ann'), playerOf('bob')];
const scores = [{ won: true }, { won: false }];
const underWay = (save) => saves.put({ ...save, steps: 'x', progress: [1, 3] });

beforeEach(() => startDevice());

test('the first start makes the first player, and deals to them', async () => {
  const { dealt } = await beginGame({ game, size: '3' });
  expect(currentPlayer().name).toBe('Fox');
  expect(dealt).toMatchObject({ players: [currentPlayer().id], deck: { id: 'animals' }, setup: { size: '3' } });
});

test('a start never ends a game in progress: it leads to the set-up, with its choices', async () => {
  await underWay((await beginGame({ game, size: '3' })).dealt);
  const begun = await beginGame({ game, size: '6', deal: 'OAK7', deck: 'food' });
  expect(begun).toMatchObject({ draft: { choices: { size: '6' }, wanted: { kind: 'shared', text: 'OAK7' } } });
  expect(setting('deck')).toBe('food');
});

test('a task has a save of its own, and goes on when it is started again', async () => {
  await underWay((await beginGame({ game, size: '3' })).dealt);
  const daily = { game, size: '8', deal: '20270113' };
  const { slot, dealt } = await beginGame(daily);
  await underWay(dealt);
  expect(await beginGame(daily)).toEqual({ slot });
  expect(saves.all).toHaveLength(2);
});

test('Restart keeps who starts, Play again passes that on, and both deal afresh', async () => {
  for (const person of [ann, bob]) await players.put(person);
  const save = await dealGame({ game, size: '3', people: [ann, bob], deal: 'OAK7' });
  const [restarted, again] = [await gameAfter(game, kit, save).here, await gameAfter(game, kit, save, scores).here];
  expect([restarted.setup.first, again.setup.first]).toEqual([0, 1]);
  expect(new Set([save, restarted, again].map(({ setup }) => setup.deal)).size).toBe(3);
});

test('the deal of the day restarts as it was, and is followed by an ordinary game', async () => {
  await players.put(ann);
  const save = await dealGame({ game, size: '8', people: [ann], deal: '20270113' });
  expect(await gameAfter(game, kit, save).here).toMatchObject({ setup: { deal: '20270113' }, entries: save.entries });
  expect((await gameAfter(game, kit, save, [scores[0]]).elsewhere).deal).not.toMatch(/^\d{8}$/);
});

test('a game whose deck is gone is played again with its own cards', async () => {
  await players.put(ann);
  await addWords('pets', entriesOf('Hund/dog', 'Katze/cat'));
  const save = await dealGame({ game, size: '2', people: [ann], deck: 'pets' });
  const gone = { ...save, deck: { ...save.deck, id: 'gone' } };
  expect((await gameAfter(game, kit, gone).here).entries).toEqual(save.entries);
});

test('nothing is dealt again once a player has been removed', async () => {
  await players.put(ann);
  expect(gameAfter(game, kit, await dealGame({ game, size: '3', people: [ann, bob] }))).toBeUndefined();
});
