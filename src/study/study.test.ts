import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { entriesOf } from '../decks/testing.ts';
import { mean, range } from '../games/lists.ts';
import { shuffled } from '../games/random.ts';
import { chooseEntries } from './choose.ts';
import { gradesOf } from './grades.ts';
import { countDue, DAY, dayNumber, mixUpsOf, noLearning, stageOf } from './learning.ts';
import { learnFrom } from './schedule.ts';

const deckOf = (size) => ({ id: 'd', name: 'D', entries: entriesOf(...range(size).map((row) => `w${row}/${row}`)) });
const moves = (text) => text.split(' ').map((move) => [...move]);
const ids = (entries) => entries.map(({ id }) => id).join(' ');

test('the first card of a miss is Again, the second Hard, the rest Good, and the last pair says nothing', () => {
  expect(Object.fromEntries(gradesOf(moves('01 20 00 11 22 33 44')))).toEqual({
    0: Rating.Again,
    1: Rating.Hard,
    2: Rating.Again,
    3: Rating.Good,
  });
  expect(gradesOf(moves('10 00 11')).get('1')).toBe(Rating.Again);
});

test('an entry is graded once a day, and scheduled as ts-fsrs schedules its own card', () => {
  const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });
  const learning = noLearning();
  let card = createEmptyCard();
  const stages = Object.entries({ 1: 'Good', 4: 'Good', 20: 'Again', 21: 'Hard', 30: 'Good' }).map(([day, grade]) => {
    learnFrom(learning, 'd', +day, moves(`${{ Good: '', Again: '01 ', Hard: '10 ' }[grade]}00 11`));
    learnFrom(learning, 'd', +day, moves('01 00 11'));
    card = scheduler.next(card, new Date(day * DAY), Rating[grade]).card;
    expect(learning.memories['d/0']).toMatchObject({ stability: card.stability, due: card.due / DAY });
    return stageOf(learning.memories['d/0']);
  });
  expect(stages).toEqual(['learning', 'known', 'learning', 'learning', 'known']);
});

test('days are whole across a change to summer time', () => {
  expect(dayNumber('2026-03-30') - dayNumber('2026-03-28')).toBe(2);
});

test('a quarter is new; then come the longest overdue, more new ones, those due soonest, and today’s', () => {
  const times = { 0: [10, 11], 1: [1, 30], 2: [1, 12], 3: [1, 10], 4: [1, 5], 5: [1, 8], 6: [1, 9] };
  const memories = Object.fromEntries(Object.entries(times).map(([id, [graded, due]]) => [`d/${id}`, { graded, due }]));
  const learning = { memories, mixUps: {} };
  expect(ids(chooseEntries(learning, deckOf(11), 10, 4))).toBe('7 4 5 6');
  expect(ids(chooseEntries(learning, deckOf(11), 10, 11))).toBe('7 8 9 4 5 6 3 10 2 1 0');
  expect(countDue(learning, deckOf(11), 10)).toBe(4);
});

test('Study never deals two entries that share a side', () => {
  const deck = { id: 'd', entries: entriesOf('3×4/12', '2×6/12', '2×2/4', '1×4/4', '3×3/9') };
  expect(ids(chooseEntries(noLearning(), deck, 1, 3))).toBe('0 2 4');
});

test('mix-ups count in either order, and end with a removed entry or once both are known', () => {
  const learning = noLearning();
  learnFrom(learning, 'd', 1, moves('23 01 10 00 11 22 33'));
  learnFrom(learning, 'other', 1, moves('12 11 22'));
  const listed = (deck) => mixUpsOf(learning, deck).map(({ entries, times }) => `${ids(entries)} ×${times}`);
  expect(listed(deckOf(4))).toEqual(['0 1 ×2', '2 3 ×1']);
  expect(listed(deckOf(3))).toEqual(['0 1 ×2']);
  for (const day of [3, 8, 20]) learnFrom(learning, 'd', day, moves('00 11 22'));
  expect(listed(deckOf(4))).toEqual(['2 3 ×1']);
});

test.each(range(5))('in 30 days, learner %i meets all 60 entries, and the missed ones three times as often', (seed) => {
  const deck = deckOf(60);
  const isHard = (id) => id % 12 === 11;
  const learning = noLearning();
  const dealt = deck.entries.map(() => 0);
  for (const day of range(30)) {
    const table = shuffled(ids(chooseEntries(learning, deck, day, 12)).split(' '), `${seed}/${day}`);
    const misses = table.flatMap((id, place) => (isHard(id) ? [[id, table.at(place - 1)]] : []));
    learnFrom(learning, 'd', day, [...misses, ...table.map((id) => [id, id])]);
    for (const id of table) dealt[id]++;
  }
  expect(Math.min(...dealt)).toBeGreaterThan(0);
  const ratio = mean(dealt.filter((_, id) => isHard(id))) / mean(dealt.filter((_, id) => !isHard(id)));
  expect(ratio).toBeGreaterThanOrEqual(3);
});
