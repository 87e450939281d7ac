import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read, SAMPLE_BACKUP } from '../backup/testing.ts';
import { games } from '../games/index.ts';
import { range } from '../games/lists.ts';
import { resultOf } from '../storage/testing.ts';
import { daysInARow, hasDoneDaily } from './days.ts';
import { nextGoal } from './goal.ts';
import { ladderOf } from './ladder.ts';
import { isEarned, stickersOf } from './stickers.ts';
import { addToTally, newTally } from './tally.ts';
import { DAY, plotLatest, plotWeeks } from './trend.ts';

const [pairs] = games;
const JUNE = Date.UTC(2026, 5, 1, 12);

function tallyOf(results, player = 'ada') {
  const rows = results.flatMap((result) =>
    result.players.flatMap((id, seat) => (id === player ? [{ result, seat }] : [])),
  );
  return rows.reduce(addToTally, newTally());
}

function played(at, score = {}, setup = {}, rest = {}) {
  const players = setup.seats?.map(({ bot }, seat) => (bot ? null : ['ada', 'ben'][seat])) ?? ['ada'];
  const result = resultOf(`r${at}`, players, score, {
    finishedAt: at,
    day: new Date(at).toISOString().slice(0, 10),
    ...rest,
  });
  return { ...result, setup: { ...result.setup, ...setup } };
}

const duel = (level, size, won, rest = {}, seat = {}) =>
  played(JUNE, { won }, { size, seats: [seat, { bot: { level } }] }, rest);
const climbed = (results) =>
  ladderOf(tallyOf(results), pairs).flatMap(({ number, isClimbed }) => (isClimbed ? number : []));
const earned = (tally) =>
  stickersOf(tally, true)
    .filter(isEarned)
    .map(({ feat, game, need }) => [feat, game?.id, need].filter(Boolean).join(' '));

describe('the first release’s sample', async () => {
  const { results } = await read(SAMPLE_BACKUP);

  test('gives its stickers with no new game played', () => {
    expect(earned(tallyOf(results, 'zoe'))).toEqual([
      'games 1',
      'days 2',
      'dailies 1',
      'withPeople 1',
      'withPhotos 1',
      'gamesOf pairs 1',
      'starsIn pairs 5',
    ]);
    expect(earned(tallyOf(results, 'sum'))).toContain('wins 1');
  });

  test('puts its games against bots on the ladder, as the losses that they were or as wins', () => {
    const bingo = games.find(({ id }) => id === 'bingo');
    expect(ladderOf(tallyOf(results, 'tag'), bingo)[0]).toMatchObject({ level: 'easy', isClimbed: false, losses: 1 });
    const turned = results.map((result) => ({ ...result, scores: result.scores.toReversed() }));
    expect(ladderOf(tallyOf(turned, 'tag'), bingo)[0].isClimbed).toBe(true);
  });
});

describe('the ladder', () => {
  test.each(games.filter(({ levels }) => levels.length))(
    'of $id has five rungs or more, of bots and sizes that the game has',
    ({ ladder, levels, sizes }) => {
      expect(ladder.length).toBeGreaterThanOrEqual(5);
      expect(levels).toEqual(expect.arrayContaining(ladder.map(({ level }) => level)));
      expect(sizes).toEqual(expect.arrayContaining(ladder.flatMap((rung) => rung.sizes)));
    },
  );

  test('counts a win for weaker bots at that size, and a helped win too', () => {
    expect(climbed([duel('hard', '8', true)])).toEqual([1, 2, 4]);
    expect(climbed([duel('easy', '6', true, {}, { helped: true })])).toEqual([1]);
  });

  test('does not count a loss, a deal seen before or a tiny table', () => {
    const seen = duel('easy', '6', true, { practice: [true, false] });
    expect(climbed([duel('easy', '6', false), seen, duel('perfect', '2', true)])).toEqual([]);
  });
});

describe('the album', () => {
  test('has thirty stickers or more, each with a picture of its own, also without those for stars', () => {
    const [all, starless] = [true, false].map((showStars) => stickersOf(newTally(), showStars));
    expect(new Set(all.map(({ picture }) => picture)).size).toBe(all.length);
    expect(starless.length).toBeGreaterThanOrEqual(30);
    expect(starless).toEqual(all.filter(({ feat }) => feat !== 'starsIn'));
    expect(all.filter(isEarned)).toEqual([]);
  });

  test('loses no sticker to a further game, and does not depend on the order in which tablets merged', () => {
    const game = fc.record({
      day: fc.nat(90),
      won: fc.boolean(),
      stars: fc.integer({ min: 1, max: 5 }),
      level: fc.constantFrom('easy', 'hard'),
    });
    const property = fc.property(fc.array(game, { minLength: 1, maxLength: 25 }), (all) => {
      const results = all.map(({ day, level, ...score }) =>
        played(JUNE + day * DAY, score, { seats: [{}, { bot: { level } }] }),
      );
      const now = earned(tallyOf(results));
      expect(now).toEqual(expect.arrayContaining(earned(tallyOf(results.slice(1)))));
      expect(earned(tallyOf(results.toReversed()))).toEqual(now);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('the next goal', () => {
  test('is one game at first', () => {
    expect(nextGoal(newTally(), true)).toMatchObject({ feat: 'games', need: 1 });
  });

  const everyGame = games.flatMap(({ id }) =>
    range(11).map((index) => played(JUNE + index, { stars: 4 }, {}, { game: id })),
  );

  test('moves on from a bot that keeps winning', () => {
    expect(nextGoal(tallyOf(everyGame), true)).toMatchObject({ game: pairs, level: 'easy' });
    expect(nextGoal(tallyOf([...everyGame, duel('easy', '6', false)]), true).game).not.toBe(pairs);
  });

  test('is never the stars for a player who hides them', () => {
    const lost = games
      .filter(({ ladder }) => ladder)
      .flatMap(({ id, defaultSize }) => range(3).map(() => duel('easy', defaultSize, false, { game: id })));
    const tally = tallyOf([...everyGame, ...lost, played(JUNE, {}, { deal: '20260601' })]);
    expect(nextGoal(tally, true).feat).toBe('starsIn');
    expect(nextGoal(tally, false).feat).not.toBe('starsIn');
  });
});

test('a deal of the day counts on its day or later, but not before', () => {
  const tally = tallyOf(['20260601', '20260520', '20260602'].map((deal) => played(JUNE, {}, { deal })));
  expect(['20260601', '20260520', '20260602'].map((deal) => hasDoneDaily(tally, 'pairs', deal))).toEqual([
    true,
    true,
    false,
  ]);
  expect(hasDoneDaily(tally, 'bear', '20260601')).toBe(false);
});

test('days in a row last until a whole day is missed', () => {
  const tally = tallyOf([0, 2, 3, 3, 4].map((day) => played(JUNE + day * DAY)));
  expect(['05', '06', '07'].map((day) => daysInARow(tally, `2026-06-${day}`))).toEqual([3, 3, 0]);
});

test('a helped win is a win over a rival, and a team has no rivals', () => {
  const tally = tallyOf([
    played(JUNE, {}, { seats: [{ helped: true }, {}] }),
    played(JUNE, {}, { seats: [{}, {}], team: true }),
  ]);
  expect(tally).toMatchObject({ wins: 1, inTeam: 1, rivals: { players: { ben: { wins: 1, games: 1 } } } });
});

describe('the charts', () => {
  const weeks = range(28).map((day) => played(JUNE + day * DAY));
  const trendOf = (results) => tallyOf(results).boards['pairs/8/alone'].trend.time;
  const now = JUNE + 30 * DAY;

  test('leave out a day with the clock at 2099', () => {
    const trend = trendOf([...weeks, played(Date.UTC(2099, 0, 1))]);
    expect(plotWeeks(trend, now)).toEqual(plotWeeks(trendOf(weeks), now));
    expect(plotLatest(trend, 20, now).to).toBe(JUNE + 27 * DAY);
  });

  test('keep most of their width after a day with the clock at 1970', () => {
    const { dots } = plotWeeks(trendOf([played(0), ...weeks]), now);
    expect(dots[1].x / dots.at(-1).x).toBeLessThan(0.4);
  });
});

test('the games sampled for a measure of memory stay few, reach back weeks, and leave out practice', () => {
  const results = range(700).map((index) =>
    played(JUNE + (index * DAY) / 10, { chances: 4, used: 2 }, {}, { practice: [index === 699] }),
  );
  const { sample } = tallyOf(results);
  expect(sample.length).toBeLessThan(60);
  expect(sample.slice(0, 20).map(({ id }) => id)).toEqual(
    results
      .slice(679, 699)
      .map(({ id }) => id)
      .reverse(),
  );
  expect(sample[0].at - sample.at(-1).at).toBeGreaterThan(6 * 7 * DAY);
});

test('a moment played again counts for nothing', () => {
  const again = duel('easy', 'small', true, { purpose: { kind: 'moment', from: 4 } });
  expect(tallyOf([again])).toEqual(newTally());
});

test('a helped game earns no sticker for Recall or for stars', () => {
  const perfect = { stars: 5, used: 5, chances: 5 };
  const skills = (seat) =>
    earned(tallyOf([played(JUNE, perfect, { seats: [seat] })])).filter((one) => /^(flawless|starsIn)/.test(one));
  expect(skills({})).toEqual(['flawless 1', 'starsIn pairs 5']);
  expect(skills({ helped: true })).toEqual([]);
});
