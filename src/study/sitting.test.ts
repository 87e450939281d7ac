import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bringBack } from '../backup/bring-back.ts';
import { importBackup } from '../backup/import.ts';
import { exported, read, samplesOf, Tablet } from '../backup/testing.ts';
import { swapSides } from '../decks/commands.ts';
import { addWords, deckOf, dropEntry, entriesOf } from '../decks/testing.ts';
import { KINDS } from '../storage/kinds.ts';
import { readAll } from '../storage/records.ts';
import { removePlayer } from '../storage/removing.ts';
import { forgettingSummaries } from '../storage/results.ts';
import { players } from '../storage/shelves.ts';
import { fillDisk, mendStorage, playerOf, setClock, startDevice, storeResults } from '../storage/testing.ts';
import { write } from '../storage/writing.ts';
import { agendaOf } from './agenda.ts';
import { today } from './days.ts';
import { countDue } from './due.ts';
import { readFromGames } from './from-games.ts';
import { ALL_DECKS, changePlan } from './plans.ts';
import { readDeckStudy, readKnowledge } from './read.ts';
import { sitDown } from './sitting.ts';

const onDay = (day) => setClock(new Date(2026, 5, day, 10).getTime());

async function setUp(player = 'ada') {
  await players.put(playerOf(player, { name: 'Ada' }));
  await addWords('d', entriesOf('dog/Hund', 'cat/Katze', 'owl/Eule'));
}

/** Answers rightly, up to the round's end or for so many questions. */
async function play(sitting, questions = Infinity) {
  for (let count = 0; sitting.asked && count < questions; count++) {
    const { question, entry, asking } = sitting.asked;
    if (question.step === 'choose') await sitting.choose(entry);
    if (question.step === 'recall') await sitting.write(asking.answer(entry).text);
    await sitting.next();
  }
  return sitting;
}

const study = async (player = 'ada', scope = 'd', questions = Infinity) =>
  play(await sitDown(player, scope, { wantsMore: true }), questions);
const answers = async () => (await readAll(KINDS.studyLogs)).flatMap((log) => log.answers);

/** As "new learning known due". */
async function counts(player = 'ada', deck = 'd') {
  const { learning, course } = await readDeckStudy(player, await deckOf(deck));
  const agenda = agendaOf(learning, course, today());
  return [...Object.values(agenda.counts), agenda.due.length].join(' ');
}

beforeEach(async () => {
  onDay(1);
  await startDevice();
  await setUp();
});
afterEach(() => vi.useRealTimers());

test('each player’s round in each deck waits, and an answer given twice is logged once', async () => {
  const first = await study('ada', 'd', 6);
  await Promise.all([first.write('Hunt'), first.write('Hund')]);
  await study('bo', 'd', 1);
  await study('ada', 'ready-times-2', 1);
  expect((await sitDown('ada', 'd')).round.value).toEqual(first.round.value);
  expect((await answers()).filter(({ step }) => step === 'recall')).toMatchObject([{ isRight: false }]);
});

test('“I was right” holds after a reload', async () => {
  await (await study('ada', 'd', 6)).write('Hunt');
  const again = await sitDown('ada', 'd');
  await again.overrule();
  await again.next();
  await play(again);
  expect(again.round.value.done.filter(({ wasMissed }) => wasMissed)).toEqual([]);
  onDay(2);
  expect(await counts()).toBe('0 3 0 0');
});

test('a day’s first Recall stays its first when the clock is set back', async () => {
  await (await study('ada', 'd', 6)).write('Hunt');
  setClock(new Date(2026, 5, 1, 9).getTime());
  await study();
  onDay(2);
  expect(await counts()).toBe('0 3 0 1');
});

test('ten new entries are a day’s work, but before a test each day’s new ones are due on Home too', async () => {
  await study('ada', 'ready-times-3');
  expect((await sitDown('ada', 'ready-times-3')).asked).toBeUndefined();
  onDay(2);
  expect(await countDue('ada')).toBe(0);
  await changePlan('ada', 'ready-times-3', { test: { day: '2026-06-20', setOn: '2026-06-02' } });
  expect(await countDue('ada')).toBe(10);
  await study('ada', ALL_DECKS);
  expect(await counts('ada', 'ready-times-3')).toBe('0 20 0 0');
});

test('a test brings a deck to Home before it has been begun, until its day is past', async () => {
  await changePlan('ada', 'd', { test: { day: '2026-06-05', setOn: '2026-06-01' } });
  expect(await countDue('ada')).toBe(3);
  onDay(6);
  expect(await countDue('ada')).toBe(0);
});

test('another direction ends the round of all decks too', async () => {
  await changePlan('ada', 'd', { side: 1, test: { day: '2026-06-05', setOn: '2026-06-01' } });
  await study('ada', ALL_DECKS, 1);
  await changePlan('ada', 'd', { side: 0 });
  expect(new Set((await sitDown('ada', ALL_DECKS)).round.value.questions.map(({ side }) => side))).toEqual(
    new Set([0]),
  );
});

test('beginning a deck on another device, or choosing something else there, leaves a plan as it was chosen', async () => {
  const chosen = { side: 0, part: [1, 2], test: { day: '2026-06-20', setOn: '2026-06-01' } };
  await changePlan('ada', 'd', chosen);
  const backup = await exported();
  await startDevice();
  onDay(3);
  await setUp();
  await sitDown('ada', 'd');
  await changePlan('ada', 'd', { way: 'tiles' });
  await importBackup(await read(backup));
  expect(await readAll(KINDS.studyPlans)).toMatchObject([{ ...chosen, way: 'tiles' }]);
});

test('an answer that was left on show overnight is not shown before it is asked again', async () => {
  await (await study('ada', 'd', 6)).write('Hunt');
  onDay(2);
  expect((await sitDown('ada', 'd')).round.value.reply).toBeUndefined();
});

test('a waiting round does without an entry that was removed, and ends with another direction', async () => {
  await study('ada', 'd', 1);
  await dropEntry('d', '1');
  expect((await study()).round.value.done.map(({ entry }) => entry)).toEqual(['0', '2']);
  await study('ada', 'd', 1);
  await changePlan('ada', 'd', { side: 0 });
  expect((await sitDown('ada', 'd')).asked.question).toMatchObject({ step: 'meet', side: 0 });
});

test('swapping the deck’s sides keeps the direction and what was learned', async () => {
  await study();
  await swapSides(await deckOf('d'));
  onDay(4);
  expect(await counts()).toBe('0 3 0 3');
  const { asking, entry } = (await sitDown('ada', 'd')).asked;
  expect(asking.answer(entry).text).toBe('Hund');
});

test('a second window goes on from where the first is, and neither loses the other’s answers', async () => {
  const one = await study('ada', 'd', 1);
  const other = await sitDown('ada', 'd');
  await play(one, 3);
  await other.catchUp();
  await play(other);
  expect(await answers()).toHaveLength(9);
});

test('answers wait on a full disk, and count meanwhile', async () => {
  fillDisk();
  await study();
  expect(await counts()).toBe('0 3 0 0');
  await mendStorage();
  expect(await answers()).toHaveLength(9);
});

test('what is kept of past days equals a fresh reading, whatever the clock does', async () => {
  for (const day of [1, 4, 5000, 5004, 2, 9, -400, 20]) {
    onDay(day);
    const sitting = await study('ada', 'd', 1);
    onDay(day - 1);
    await play(sitting);
    onDay(day + 1);
    const kept = await readKnowledge('ada');
    await write(await forgettingSummaries());
    expect(kept).toEqual(await readKnowledge('ada'));
  }
});

test('what is due in all decks is asked once, though two decks share it or it lies outside the chosen part', async () => {
  await study();
  await changePlan('ada', 'd', { part: [1, 1] });
  await study('ada', 'ready-sums-3');
  await study('ada', 'ready-sums-4');
  onDay(4);
  expect(await countDue('ada')).toBe(3 + 6);
  await study('ada', ALL_DECKS);
  expect(await countDue('ada')).toBe(0);
});

test('a player’s learning goes to the bin with them, and comes back', async () => {
  await study();
  const binned = await removePlayer('ada');
  expect(await answers()).toEqual([]);
  await bringBack(binned);
  expect(await counts()).toBe('0 3 0 0');
});

test('two tablets unite their logs, also of a player who is joined and of a sitting that was backed up midway', async () => {
  const [home, school] = [new Tablet(), new Tablet()];
  await school.use(() => setUp('ada-at-school'));
  await home.use(setUp);
  const sitting = await home.use(() => study('ada', 'd', 4));
  const joins = [{ ours: playerOf('ada-at-school'), theirs: playerOf('ada') }];
  await school.importFrom(home, { joins });
  await home.use(() => play(sitting));
  onDay(4);
  await school.use(async () => {
    await changePlan('ada-at-school', 'd', { side: 1 });
    await study('ada-at-school');
    expect(await counts('ada-at-school')).toBe('0 3 0 0');
  });
  for (const [to, from] of [
    [school, home],
    [home, school],
    [school, home],
  ])
    await to.importFrom(from);
  expect(await home.use(() => counts())).toBe('0 0 3 0');
  expect(await school.use(() => counts('ada-at-school'))).toBe('0 0 3 0');
  expect(await home.use(answers)).toEqual(await school.use(answers));
});

test('the words of format 2’s Study are met and due, none known; the same game today meets none', async () => {
  await startDevice();
  await importBackup(await read(samplesOf(2).backup));
  const result = (await readAll(KINDS.results)).find(({ purpose }) => purpose?.kind === 'study');
  const [player] = result.players;
  const [, learning, known, due] = (await counts(player, result.deck.id)).split(' ').map(Number);
  expect([learning > 0, known, due]).toEqual([true, 0, Math.min(learning, 10)]);
  expect((await sitDown(player, result.deck.id)).asked.question.step).toBe('recall');

  await storeResults({ ...result, id: 'today', players: ['bo'], wasGraded: undefined });
  expect((await readFromGames('bo')).met.size).toBe(0);
});
