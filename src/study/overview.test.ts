import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { daysInARow } from '../rewards/days.ts';
import { isEarned, stickersOf } from '../rewards/stickers.ts';
import { newTally, withStudy } from '../rewards/tally.ts';
import { range } from '../games/lists.ts';
import { courseOf } from './course.ts';
import { dayText } from './days.ts';
import { overviewOf } from './overview.ts';
import { deckOf, learningFrom, recall, START } from './testing.ts';
import { gameOfDay } from './todays-game.ts';

const twelve = range(12).map((entry) => recall(entry));
const learning = learningFrom({
  0: [...twelve, recall(12, false)],
  3: [...twelve, recall(12, false)],
  8: [recall(0, false), recall(1, false), recall(2, false)],
  9: [recall(13)],
});
const studies = { learning, courses: [courseOf(deckOf(20), {}, 'en')] };

test('Progress has the words known week by week, those coming due, and the hardest', () => {
  const { weeks, coming, hardest } = overviewOf(studies, START + 10);
  expect(weeks.map(({ known }) => known)).toEqual([0, 12, 9]);
  expect(coming.slice(0, 3)).toEqual([4, 0, 1]);
  expect(hardest.map(({ entry }) => entry.id)).toEqual(['12', '0', '1', '2']);
});

test('a day of Study is a day played, and a sticker for words known stays when they are forgotten', () => {
  const tally = withStudy({ ...newTally(), days: [dayText(START + 9), dayText(START + 10)] }, learning.days);
  expect(daysInARow(tally, dayText(START + 10))).toBe(3);
  const stickers = stickersOf(tally, true);
  expect(stickers.filter(isEarned).map(({ feat, need }) => `${feat} ${need}`)).toEqual([
    'days 2',
    'studyDays 1',
    'known 10',
  ]);
  expect(new Set(stickers.map(({ picture }) => picture)).size).toBe(stickers.length);
});

test('the game after a round has only that day’s words, if they fill a table', () => {
  const { size, cards } = gameOfDay(studies, START + 8, 'seed');
  expect([size, cards.entries.map(({ id }) => id).sort()]).toEqual(['3', ['0', '1', '2']]);
  expect(gameOfDay(studies, START + 9, 'seed')).toBeUndefined();
});
