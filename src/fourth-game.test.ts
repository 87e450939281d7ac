import { expect, test } from 'vitest';
import { importBackup } from './backup/import.ts';
import { exported, read } from './backup/testing.ts';
import { tables } from './games/index.ts';
import { ask } from './games/testing/ask/index.ts';
import { readQuery } from './screens/set-up/read-link.ts';
import { dealSave } from './session/deal.ts';
import { Session } from './session/session.ts';
import { readBests, readBoard } from './storage/boards.ts';
import * as store from './storage/saves.ts';
import { loadShelves, players, saves } from './storage/shelves.ts';
import { playerOf, startDevice } from './storage/testing.ts';
import { write } from './storage/writing.ts';

// The one line that a new game needs outside its folder.
tables.push(ask);

const rules = await ask.loadRules();
const people = ['ada', 'ben', 'cy'].map((id) => playerOf(id));
const BOARD = { game: 'ask', size: '9', company: 'together' } as const;
const STILL = { now: () => 0, after: () => () => {} };

/** Everybody guesses wrong for so many rounds, and then Ada may guess right. */
async function play(deal: string, rounds: number, isWon: boolean): Promise<void> {
  const save = await dealSave(rules, { game: 'ask', size: '9', people, bots: [], first: 0 }, deal, {});
  const session = new Session(rules, save, store, STILL);
  const { secrets } = session.state;
  for (let turn = 0; turn < 3 * rounds; turn++)
    expect(session.act(turn % 3, `ask-${(turn + 2) % 3}-${secrets[turn % 3]}`)).toBe(true);
  if (isWon) expect(session.act(0, `ask-2-${secrets[2]}`)).toBe(true);
  await write([]);
}

async function kept() {
  await loadShelves();
  const { rows } = await readBoard(BOARD, 2);
  return {
    winners: rows.map(({ result, seat }) => [result.players[seat], result.scores[seat].asks]),
    bests: await readBests('ada', BOARD),
    asksSoFar: saves.all.map((save) => new Session(rules, save, store, STILL).state.asks),
  };
}

test('a new game is saved, ranked by its own measure, backed up and restored', async () => {
  await startDevice();
  for (const person of people) await players.put(person);
  await play('SLOW', 3, true);
  await play('QUICK', 1, true);
  await play('OPEN', 2, false);
  const expected = {
    winners: [
      ['ada', 2],
      ['ada', 4],
    ],
    bests: { asks: 2 },
    asksSoFar: [[2, 2, 2]],
  };
  expect(await kept()).toEqual(expected);

  const backup = await exported();
  await startDevice();
  await importBackup(await read(backup));
  expect(await kept()).toEqual(expected);
});

test('its links keep to its own seats and bots', () => {
  const asked = (query: string) => readQuery(ask, new URLSearchParams(query));
  expect(asked('deal=OAK7')).toMatchObject({ people: 2, problems: [] });
  expect(asked('people=4').problems).toHaveLength(1);
  expect(asked('people=2&bots=hard').problems).toHaveLength(1);
});
