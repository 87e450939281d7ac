import { beforeEach, expect, test } from 'vitest';
import { range } from '../games/lists.ts';
import { rules } from '../games/pairs/rules.ts';
import { storingPhoto } from '../storage/photos.ts';
import { sheets } from '../storage/sheets.ts';
import { entryOf, JPEG, playerOf, startDevice, storeResults } from '../storage/testing.ts';
import { write } from '../storage/writing.ts';
import { packChallenge } from './challenge.ts';
import { collect } from './collect.ts';
import { firstOfLesson, packResult } from './hand-in.ts';
import { lessonId, newSheet } from './lessons.ts';
import { encode, NEAR_CODE } from './link.ts';
import { missesOf, mostMissed } from './misses.ts';
import { opened, PETS, playedBy, playedWith, sent } from './testing.ts';

const dealt = { game: 'pairs', size: '4', deal: 'CLASS', open: true };
const deck = { id: 'pets', name: 'Pets' };
const cards = { faces: [], entries: PETS };
const sheet = () => sheets.get(lessonId(dealt))!;
const missed = () => mostMissed(sheet().pupils.map((pupil) => missesOf(rules, sheet(), pupil)));

async function handIn(player: string, misses: number[][], rest = {}, ours = cards) {
  const envelope = packResult(playedWith(dealt, misses, { ...cards, ...rest }), deck, playerOf(player));
  return collect(await sent(envelope), async () => ours);
}

beforeEach(() => startDevice());

test('a game scores on the sheet just as it did at the table, whatever its hold and its waits', async () => {
  for (const round of range(24)) {
    const result = playedBy(0.3, { ...dealt, deal: `D${round}`, open: round % 2 === 0 }, [0, 700, 1200][round % 3]!);
    expect((await sent(packResult(result, deck, playerOf('kim')))).pupil.score).toEqual(result.scores[0]);
  }
});

test('a game of over 120 moves on the largest table still has a code', async () => {
  const result = playedBy(0.05, { game: 'pairs', size: '18', deal: 'LONG' }, 1200);
  const hash = await encode(packResult(result, deck, playerOf('23456789bcdfghjk')));
  expect(result.scores[0]!.moves).toBeGreaterThan(120);
  expect(`https://example.github.io/card-den/${hash}`.length).toBeLessThanOrEqual(NEAR_CODE);
});

test.each([
  ['an unfinished game', (steps: string) => ({ steps: steps.replace(/^\S+ \S+ /, '') })],
  ['a card that is not there', (steps: string) => ({ steps: `0:0:99 ${steps}` })],
  ['no steps', () => ({ steps: '' })],
  ['words for steps', () => ({ steps: 'all correct' })],
  ['another time than the steps took', () => ({ time: 1 })],
])('%s is refused', async (_, change) => {
  const envelope = packResult(playedWith(dealt, []), deck, playerOf('kim'));
  expect(await opened(await encode({ ...envelope, ...change(envelope.steps) }))).toBe('againstRules');
});

test('a pupil’s first game counts, in whichever order they come', async () => {
  expect((await handIn('kim', [], { finishedAt: 20 })).isRepeat).toBe(false);
  expect((await handIn('kim', [[0, 1]], { finishedAt: 10 })).isRepeat).toBe(true);
  await handIn('kim', [], { finishedAt: 30 });
  expect(sheet().pupils).toMatchObject([{ finishedAt: 10, score: { moves: 5 } }]);
});

test('Hand in finds the first game of its own lesson', async () => {
  const games = [{ ...dealt, deal: 'OTHER' }, dealt, dealt].map((one, place) =>
    playedWith(one, [], { id: `game${place}`, finishedAt: 1000 + place }),
  );
  await storeResults(...games);
  expect((await firstOfLesson(games[2]!))!.id).toBe('game1');
});

test('the most missed entries count pupils, and say what they were taken for', async () => {
  await handIn('kim', [
    [2, 1],
    [0, 3],
    [0, 3],
    [0, 3],
  ]);
  await handIn('lee', [
    [2, 1],
    [2, 0],
  ]);
  await handIn('max', []);
  expect(missed()).toEqual([
    {
      group: 2,
      pupils: 2,
      takenFor: [
        { group: 1, pupils: 2 },
        { group: 0, pupils: 1 },
      ],
    },
    { group: 0, pupils: 1, takenFor: [{ group: 3, pupils: 1 }] },
  ]);
});

test('a sheet keeps the cards as sent, and misses with other cards are not laid at theirs', async () => {
  await sheets.put(newSheet(dealt, deck, cards));
  const changed = { faces: [], entries: PETS.toReversed() };
  await handIn('kim', [[0, 1]], {}, changed);
  await handIn('lee', [[2, 3]], changed, changed);
  expect(sheet()).toMatchObject({ entries: PETS, pupils: [{ id: 'kim' }, { id: 'lee', otherCards: true }] });
  expect(missed().map(({ group }) => group)).toEqual([0]);
});

test('a device without the deck still collects the results', async () => {
  await handIn('kim', [[0, 1]], {}, { faces: [], entries: [] });
  expect(sheet()).toMatchObject({ name: 'Pets', faces: [], pupils: [{ score: { moves: 5 } }] });
  expect(sheet().pupils[0]!.otherCards).toBeUndefined();
});

test('a challenge holds no steps, no photo and no player’s id', async () => {
  await write([storingPhoto({ id: 'rex', name: 'Rex', ...JPEG })]);
  const kim = playerOf('secret', { name: 'Kim' });
  const entries = [...PETS.slice(0, 3), entryOf('ours', 'photo:rex')];
  const words = await packChallenge(playedWith(dealt, [], { faces: [], entries, deck }), [1, 2, 3, 4], kim);
  const pictures = await packChallenge(playedWith(dealt, [], { faces: ['fox', 'photo:rex'] }), [], kim);
  expect(JSON.stringify([words, pictures])).not.toMatch(/steps|:0:|photo|jpeg|secret/);
  expect((await sent(words)).cards).toEqual({ faces: [], deck, entries: entries.with(3, entryOf('ours', 'Rex')) });
  expect((await sent(pictures)).cards).toEqual({ faces: ['fox', '', '', ''] });
});
