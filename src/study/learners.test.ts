import { fsrs } from 'ts-fsrs';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../games/lists.ts';
import { luckFrom } from '../games/random.ts';
import { agendaOf } from './agenda.ts';
import { courseOf, stageOf } from './course.ts';
import { dayText } from './days.ts';
import { minutesToday, outlookOf } from './forecast.ts';
import { deckOf, START, studyDay, noLearning } from './testing.ts';

const answerOf = (entry) => entry.sides[1].text;
const perfect = { choose: (_, { entry }) => entry, type: ({ entry }) => answerOf(entry) };
const course = courseOf(deckOf(60), {}, 'en');

/** For each of 60 days, the entries shown as known at its end. `atDawn` gets those of the evening before. */
function knownOver60Days(learner, atDawn = () => {}) {
  const learning = noLearning();
  const known = (day) =>
    agendaOf(learning, course, day).all.flatMap((one) => (stageOf(one) === 'known' ? one.entry : []));
  return range(60).map((day) => {
    atDawn(known(START + day), START + day);
    studyDay(learning, course, START + day, learner);
    return known(START + day);
  });
}

describe.each(range(5))('over 60 days, with seed %i', (seed) => {
  const luck = luckFrom(`learner/${seed}`);
  const anyOf = (items, key) => items[Math.floor(luck(key) * items.length)];

  test('who guesses knows nothing', () => {
    const guesser = {
      choose: (options, { seed }) => anyOf(options, seed),
      type: ({ seed }) => answerOf(anyOf(course.entries, seed)),
    };
    expect(knownOver60Days(guesser).flat()).toEqual([]);
  });

  test('who gets every Choose by elimination, and types a word that the round has not had yet, knows nothing', () => {
    function type({ round, seed }) {
      const left = course.entries.filter(({ id }) => !round.done.some(({ entry }) => entry === id));
      return answerOf(anyOf(left, seed));
    }
    expect(knownOver60Days({ ...perfect, type }).flat()).toEqual([]);
  });

  test('who has 10 words wrong for ever, but for the minute after meeting them, knows just the other 50', () => {
    const isHard = ({ id }) => id % 6 === seed;
    const type = ({ entry, isNew }) => (isHard(entry) && !isNew ? 'wrong' : answerOf(entry));
    const known = knownOver60Days({ ...perfect, type });
    expect(known.flat().filter(isHard)).toEqual([]);
    expect(known.at(-1)).toHaveLength(50);
  });

  test('who forgets as FSRS assumes recalls 85% or more of what is shown as known', () => {
    const model = fsrs({ enable_short_term: false });
    const minds = new Map();
    const chance = ({ id }, day) => model.forgetting_curve(day - minds.get(id).day, minds.get(id).stability);
    function type({ entry, day, seed }) {
      const mind = minds.get(entry.id);
      const recalls = luck(seed) < (mind ? chance(entry, day) : 0.7);
      minds.set(entry.id, { ...model.next_state(mind ?? null, mind ? day - mind.day : 0, recalls ? 3 : 1), day });
      return recalls ? answerOf(entry) : 'forgotten';
    }
    const quizzes = [];
    const quiz = (known, day) =>
      quizzes.push(known.map((entry) => Number(luck(`${day}/${entry.id}/quiz`) < chance(entry, day))));
    expect(knownOver60Days({ ...perfect, type }, quiz).at(-1).length).toBeGreaterThan(45);
    expect(sum(quizzes.flat()) / quizzes.flat().length).toBeGreaterThanOrEqual(0.85);
  });
});

describe('with 200 entries and a test in 21 days', () => {
  const test21 = { day: dayText(START + 21), setOn: dayText(START) };
  const course = courseOf(deckOf(200), { test: test21 }, 'en');

  /** For each entry, on how many days it was recalled; and each day's answers. */
  function prepare(learner, missed) {
    const learning = noLearning();
    const days = range(21).map((day) => (missed.includes(day) ? [] : studyDay(learning, course, START + day, learner)));
    const recalled = days.map(
      (answers) => new Set(answers.flatMap((one) => (one.step === 'recall' && one.isRight ? one.entry : []))),
    );
    return { days, counts: course.entries.map(({ id }) => recalled.filter((ids) => ids.has(id)).length) };
  }

  const MISSED = [[], [2, 9, 16], [12, 13, 20], ...range(19).map((first) => [first, first + 1, first + 2])];
  test.each(MISSED.map((days) => [days]))(
    'every entry is recalled on two days before it, missing days %j',
    (missed) => {
      const shaky = { ...perfect, type: ({ entry, seed }) => (luckFrom('shaky')(seed) < 0.8 ? answerOf(entry) : '?') };
      for (const learner of [perfect, shaky]) {
        const { days, counts } = prepare(learner, missed);
        expect(Math.min(...counts)).toBeGreaterThanOrEqual(2);
        expect(
          Math.max(...days.map((answers) => answers.filter(({ step }) => step === 'meet').length)),
        ).toBeLessThanOrEqual(30);
      }
    },
  );

  test('the minutes that are foretold are within a third of those that it takes', () => {
    const learning = { ...noLearning(), pace: 5000 };
    const agenda = agendaOf(learning, course, START);
    const minutes = prepare(perfect, []).days.flatMap((answers) => answers.length / 12 || []);
    const { minutesADay, reach } = outlookOf(learning, course, agenda, START);
    expect(reach).toBe('within');
    expect(Math.abs(1 - sum(minutes) / minutes.length / minutesADay)).toBeLessThan(1 / 3);
    expect(Math.abs(1 - minutes[0] / minutesToday(learning, agenda))).toBeLessThan(1 / 3);
  });

  test.each([
    [18, 'within'],
    [19, 'tooMuch'],
    [20, 'tooSoon'],
    [22, undefined],
  ])('begun only on day %i, by a slow player, its reach is: %s', (day, reach) => {
    const learning = { ...noLearning(), pace: 10_000 };
    expect(outlookOf(learning, course, agendaOf(learning, course, START + day), START + day)?.reach).toBe(reach);
  });
});
