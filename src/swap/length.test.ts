import { afterEach, expect, test, vi } from 'vitest';
import { collect } from '../backup/collect.ts';
import { Tablet } from '../backup/testing.ts';
import { addWords, deckOf } from '../decks/testing.ts';
import { range, sum } from '../games/lists.ts';
import { packDeck } from '../sending/decks.ts';
import { filmOf } from '../sending/frames.ts';
import { encode } from '../sending/link.ts';
import { players } from '../storage/shelves.ts';
import { DAY } from '../storage/stamps.ts';
import { playerOf, startDevice } from '../storage/testing.ts';
import { write } from '../storage/writing.ts';
import { ordinaryPairs, playedResult, studyToday, swap, watch } from './testing.ts';

/** How many frames things take, with three in ten lost. `npm run soak` shares 10,000 older results in place of 1,000. */

const MANY = import.meta.env.MODE === 'soak' ? 10_000 : 1000;
const START = Date.parse('2027-01-04T16:00Z');
const [SAM, DECK] = ['b7k2m9q4x6z3c8df', 'c8df2m9q4x6z3b7k'];

async function medianFrames(films): Promise<number> {
  const runs = range(21).map(async (run) =>
    sum(await Promise.all(films.map(async (film, turn) => (await watch(film, `${run}/${turn}`)).frames))),
  );
  return (await Promise.all(runs)).sort((a, b) => a - b)[10];
}

/** Without their index keys, which no swap reads. */
const store = (results) => write(results.map((result) => [`result/${result.id}`, result]));

async function aWeekOn(phone: Tablet): Promise<number> {
  return phone.use(async () => {
    for (const day of range(7)) {
      vi.setSystemTime(START + day * DAY);
      await studyToday(SAM, DECK);
    }
    await store(
      await Promise.all(range(50).map((game) => playedResult(SAM, `new ${game}`, START + game * 11_987_653))),
    );
    return sum((await collect()).studyLogs.map(({ answers }) => answers.length));
  });
}

afterEach(() => void vi.useRealTimers());

test.each([
  [100, 'swapped'],
  [MANY, 'swapped'],
  [100, 'never swapped'],
  [MANY, 'never swapped'],
])(
  '50 results and a week of Study, all showings together, with %i older results, having %s',
  async (older, past) => {
    vi.useFakeTimers({ toFake: ['Date', 'performance'], now: START - DAY });
    const [phone, tablet] = [new Tablet(), new Tablet()];
    const model = await playedResult(SAM, 'old', START - 9 * DAY);
    for (const device of [phone, tablet])
      await device.use(async () => {
        await players.put(playerOf(SAM));
        await addWords(DECK, ordinaryPairs(200));
        await store(range(older).map((game) => ({ ...model, id: `old${game}-1` })));
      });
    if (past === 'swapped') await swap(phone, tablet);
    const answers = await aWeekOn(phone);
    expect(answers).toBeGreaterThan(250);

    const showings = await swap(phone, tablet);
    expect(showings).toHaveLength(past === 'swapped' ? 2 : 3);
    expect(showings.flatMap(({ contents }) => contents.results)).toHaveLength(50);
    const frames = await medianFrames(showings.map(({ film }) => film));
    console.info(`${older} older results, ${past}, ${answers} answers: ${frames} frames`);
    expect(frames).toBeLessThanOrEqual(80);
  },
  600_000,
);

test('a deck of 500 pairs', async () => {
  await startDevice();
  await addWords(DECK, ordinaryPairs(500));
  const frames = await medianFrames([filmOf(`https://example.org/${encode(await packDeck(await deckOf(DECK)))}`)]);
  console.info(`500 pairs: ${frames} frames`);
  expect(frames).toBeLessThanOrEqual(80);
});
