import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { expect, test } from 'vitest';
import { makeDeck } from '../decks/ready-made.ts';
import { range } from '../games/lists.ts';
import { DAY } from '../storage/stamps.ts';
import { agendaOf } from './agenda.ts';
import { courseOf, sidesOf, stageOf, standingOf } from './course.ts';
import { dayNumber, dayText } from './days.ts';
import { addMixUp } from './knowledge.ts';
import { mixUpsOf } from './mix-ups.ts';
import { deckOf, learningFrom, recall, START } from './testing.ts';

const gradeOf = (learning) => learning.memories.get('d/0/1').grade;
const stageIn = (learning, deck, plan = {}, entry = deck.entries[0]) =>
  stageOf(standingOf(learning, courseOf(deck, plan, 'en'), entry));
const ids = (standings) => standings.map(({ entry }) => entry.id).join(' ');
const agendaOn = (day, learning, size, plan = {}) =>
  agendaOf(learning, courseOf(deckOf(size), plan, 'en'), START + day);
const knowing = (more) => learningFrom({ 0: [recall(0, true, more)], 3: [recall(0, true, more)] });

test('only a day’s first Recall is graded, and scheduled as ts-fsrs schedules its own card', () => {
  const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });
  let card = createEmptyCard();
  const days = {};
  const stages = Object.entries({ 1: true, 4: true, 20: false, 21: true, 30: true }).map(([day, isRight]) => {
    days[day] = [recall(0, !isRight, { at: 3 }), recall(0, isRight, { at: 2 }), recall(0, false, { step: 'choose' })];
    card = scheduler.next(card, new Date((START + Number(day)) * DAY), isRight ? Rating.Good : Rating.Again).card;
    expect(gradeOf(learningFrom(days))).toMatchObject({ stability: card.stability, due: card.due / DAY });
    return stageIn(learningFrom(days), deckOf(1));
  });
  expect(stages).toEqual(['learning', 'known', 'learning', 'learning', 'known']);
  expect(learningFrom(days).days.map(({ known }) => known)).toEqual([0, 1, 0, 0, 1]);
});

test('“I was right” puts right its own Recall, and no earlier one', () => {
  const overrule = (at) => recall(0, true, { step: 'overrule', at });
  const misses = [recall(0, false, { at: 1, mixedWith: '1' }), recall(0, false, { at: 2 })];
  const [first, second] = [1, 2].map((at) => learningFrom({ 0: [...misses, overrule(at)] }));
  expect([first, second].map((one) => [gradeOf(one).isRight, one.mixUps.size])).toEqual([
    [true, 0],
    [false, 2],
  ]);
});

test('days are whole across a change to summer time', () => {
  expect(dayNumber('2026-03-30') - dayNumber('2026-03-28')).toBe(2);
});

test.each([-START, -3650, -365, 30, 365, 3650])('an answer under a clock %i days off stretches no interval', (off) => {
  const honest = gradeOf(learningFrom({ 0: [recall(0)] }));
  const learning = learningFrom({ 0: [recall(0)], [off]: [recall(0), recall(1)] }, 1);
  expect(gradeOf(learning)).toEqual(honest);
  expect(ids(agendaOn(1, learning, 2).due)).toBe('1');
});

test('the answer is the foreign side, else the second', () => {
  const asked = (langs, own) => {
    const entry = { id: '0', sides: langs.map((lang, place) => ({ text: String(place), lang })) };
    const deck = { entries: [entry] };
    return sidesOf(deck, entry, courseOf(deck, {}, own).side).answer.text;
  };
  const cases = [asked(['de', 'en-US'], 'en'), asked(['de', 'en'], 'de'), asked(['de', 'fr'], 'en')];
  expect([...cases, asked(['de', undefined], 'en'), asked([undefined, undefined], 'en')].join('')).toBe('01101');
});

test('each direction has its own schedule, and swapping the deck’s sides swaps none', () => {
  const deck = deckOf(1);
  const swapped = { ...deck, isSwapped: true, entries: [{ id: '0', sides: deck.entries[0].sides.toReversed() }] };
  for (const one of [deck, swapped]) {
    const stages = [0, 1].map((side) => [
      sidesOf(one, one.entries[0], side).answer.text,
      stageIn(knowing(), one, { side }),
    ]);
    expect(Object.fromEntries(stages)).toEqual({ 'word 0': 'new', 'Wort 0': 'known' });
  }
});

test('ready-made decks that overlap share what was learned', async () => {
  const stage = async (learning, id, entry, side) => {
    const deck = await makeDeck(id);
    return stageIn(
      learning,
      deck,
      { side },
      deck.entries.find(({ id }) => id === entry),
    );
  };
  expect(await stage(knowing({ deck: 'ready-times-5', entry: '3x4' }), 'ready-times-6', '3x4', 1)).toBe('known');
  const german = knowing({ deck: 'ready-words-en-de', entry: 'fox' });
  expect(await stage(german, 'ready-words-de-en', 'fox', 0)).toBe('known');
  expect(await stage(german, 'ready-words-de-en', 'fox', 1)).toBe('new');
  expect(await stage(german, 'ready-words-en-fr', 'fox', 1)).toBe('new');
});

test('the answers to a hidden repeat count for the entry, its misses too', () => {
  const deck = { id: 'd', entries: [{ ...deckOf(2).entries[1], sameAs: ['0'] }] };
  const after = (later) => stageIn(learningFrom({ 0: [recall(0)], 3: [recall(0)], 4: later }), deck);
  expect([after([]), after([recall(1)]), after([recall(1, false)])]).toEqual(['known', 'known', 'learning']);
});

test('a day has what is due, the longest overdue first, then ten new entries', () => {
  const learning = learningFrom({
    0: [recall(1), recall(2, false)],
    4: [recall(3), recall(0, true, { step: 'meet' })],
  });
  const { due, fresh, further, counts } = agendaOn(4, learning, 15);
  expect([due, fresh, further].map(ids)).toEqual(['2 1 0', '4 5 6 7 8 9 10 11', '12 13 14']);
  expect(counts).toEqual({ new: 11, learning: 4, known: 0 });
  expect(ids(agendaOn(4, learning, 15, { part: [13, 99] }).fresh)).toBe('12 13 14');
});

test('what format 2’s games had graded is met, and comes due ten at a time', () => {
  const learning = learningFrom({ 0: range(10).map((entry) => recall(entry)) });
  for (const entry of range(25)) learning.games.met.add(`d/${entry}`);
  expect(agendaOn(0, learning, 26)).toMatchObject({ due: [], counts: { new: 1, learning: 25, known: 0 } });
  expect(ids(agendaOn(1, learning, 26).due)).toBe(range(20).slice(10).join(' '));
});

test('all that is not known is due on the eve of a test', () => {
  const learning = learningFrom({ 0: [recall(0)], 3: [recall(0)], 4: [recall(1)] });
  const test = { day: dayText(START + 6), setOn: dayText(START) };
  expect([{}, { test }].map((plan) => ids(agendaOn(5, learning, 2, plan).due))).toEqual(['', '1']);
});

test('mix-ups of Study and of games add up, and end with a removed entry or once both are known', () => {
  const days = { 0: [recall(2, false, { mixedWith: '3' }), recall(1, false, { mixedWith: '0' })] };
  function listed(size) {
    const learning = learningFrom(days);
    addMixUp(learning.games.mixUps, 'd', '0', '1');
    const mixUps = mixUpsOf(learning, courseOf(deckOf(size), {}, 'en'));
    return mixUps.map(({ entries, times }) => `${entries.map(({ id }) => id)} ×${times}`);
  }
  expect([listed(4), listed(3)]).toEqual([['0,1 ×2', '2,3 ×1'], ['0,1 ×2']]);
  for (const day of [3, 8, 20]) days[day] = [recall(0), recall(1)];
  expect(listed(4)).toEqual(['2,3 ×1']);
});
