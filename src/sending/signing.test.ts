import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { DAY } from '../storage/stamps.ts';
import { playerOf, startDevice, storeResults } from '../storage/testing.ts';
import { packResult } from './hand-in.ts';
import { lessonId, newLesson, openLessons } from './lessons.ts';
import { collect, readSheets } from './sheets.ts';
import { openDesk, sign, signedAs } from './signing.ts';
import { PETS, playedWith, sent } from './testing.ts';
import { gamesToHandIn } from './to-hand-in.ts';

const dealt = { game: 'pairs', size: '4', deal: 'CLASS', open: true };
let played = 0;

/** One more game from the one seat, with so many misses. */
async function play(misses: number, name?: string, rest = {}) {
  const game = playedWith(dealt, Array(misses).fill([0, 1]), {
    ...{ id: `game${played}`, finishedAt: 1000 + played, practice: [played++ > 0] },
    ...{
      deck: { id: 'pets', name: 'Pets' },
      entries: PETS,
      purpose: { kind: 'sent', lesson: lessonId(dealt), name },
      ...rest,
    },
  });
  await storeResults(game);
  return game;
}

/** Types the name letter by letter, and shows the teacher the last code. */
async function handIn(game, name: string, isCorrection = false) {
  const desk = await openDesk(game);
  let signed;
  for (let length = 1; length <= name.length; length++) {
    signed = signedAs(desk, name.slice(0, length), isCorrection);
    if (signed) await sign(desk, signed);
  }
  const envelope = signed && packResult(signed, playerOf('kim'));
  if (envelope) await collect(await sent({ ...envelope, named: ++played }));
  return envelope;
}

const pupils = async () => (await readSheets())[0]!.pupils;
const rows = async () => (await pupils()).map(({ name, score }) => `${name} ${score.moves! - 4}`).sort();

beforeEach(async () => {
  played = 0;
  await startDevice();
});

test.each([undefined, 'Anna'])(
  'Ben, after Anna on one tablet (begun as %s), is another pupil with his own game',
  async (name) => {
    await handIn(await play(1, name), 'Anna');
    await play(0, name);
    await handIn(await play(3, name), 'Ben');
    expect(await rows()).toEqual(['Anna 1', 'Ben 3']);
    expect((await pupils()).map(({ seen }) => seen)).toEqual([undefined, undefined]);
  },
);

test('a pupil’s first game counts, named or not', async () => {
  await play(2);
  await handIn(await play(0), 'Anna');
  await play(3, 'Ben');
  await handIn(await play(0, 'Ben'), 'Ben');
  await handIn(await play(0, 'Ben'), 'anna');
  expect(await rows()).toEqual(['Ben 3', 'anna 2']);
});

test('nobody hands in another’s game, and the box remembers the last name', async () => {
  const game = await play(1);
  expect((await openDesk(game)).name).toBe('');
  await handIn(game, 'Anna');
  expect(await handIn(game, 'Ben')).toBeUndefined();
  expect([await rows(), (await openDesk(await play(0))).name]).toEqual([['Anna 1'], 'Anna']);
});

test('a correction renames the row, whichever code is scanned last, and frees the old name', async () => {
  const game = await play(1);
  const misspelt = await handIn(game, 'Ana');
  await handIn(game, 'Anna', true);
  await collect(await sent({ ...misspelt, named: 1 }));
  await handIn(await play(2), 'Ana');
  expect(await rows()).toEqual(['Ana 2', 'Anna 1']);
});

test.each([
  [{ practice: [true] }, { seen: true }],
  [
    { practice: [true], isRestarted: true },
    { restarted: true, seen: undefined },
  ],
])('a game with %j reaches the teacher marked', async (how, marks) => {
  await handIn(await play(0, 'Anna', how), 'Anna');
  expect(await pupils()).toMatchObject([marks]);
});

test('of format 2’s links from one player, another name takes nobody’s row', async () => {
  const envelope = await handIn(await play(1), 'Anna');
  await startDevice();
  for (const name of ['Anna', 'Ben', 'Anna', 'Ben']) await collect(await sent({ ...envelope, named: undefined, name }));
  expect(await rows()).toEqual(['Anna 1', 'Ben 1']);
});

test('each lesson’s game waits until its code has been shown, and then stays at hand for a week', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const other = { ...dealt, deal: 'OTHER' };
  for (const one of [dealt, other])
    await (await openLessons()).put(newLesson(one, { deck: { id: 'pets', name: 'Pets' }, entries: PETS }));
  const first = await play(1);
  const second = await play(0, undefined, { purpose: { kind: 'sent', lesson: lessonId(other) } });
  const states = async () =>
    (await gamesToHandIn(first.players[0])).map(({ result, isWaiting }) => [result.id, isWaiting]);
  expect(await states()).toEqual([
    [second.id, true],
    [first.id, true],
  ]);

  await handIn(first, 'Anna');
  vi.advanceTimersByTime(6 * DAY);
  expect(await states()).toEqual([
    [second.id, true],
    [first.id, false],
  ]);
  vi.advanceTimersByTime(2 * DAY);
  expect(await states()).toEqual([[second.id, true]]);
});
