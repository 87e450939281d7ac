import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Tablet } from '../backup/testing.ts';
import { range } from '../games/lists.ts';
import { rules } from '../games/pairs/rules.ts';
import { saveOf, entryOf, playerOf, setClock, startDevice } from '../storage/testing.ts';
import { picturePair } from '../decks/deck.ts';
import { addWords, deckOf, dropEntry } from '../decks/testing.ts';
import { saves } from '../storage/shelves.ts';
import { addDeck } from './add-deck.ts';
import { packChallenge } from './challenge.ts';
import { packResult } from './hand-in.ts';
import { cardsDigest, dealLesson, lessonId, newLesson, openLessons } from './lessons.ts';
import { beginSheet, collect, fillInCards, readSheets, renameSheet } from './sheets.ts';
import { encode, NEAR_CODE } from './link.ts';
import { missesOf, mostMissed } from './misses.ts';
import { linkTo, opened, PETS, playedBy, playedWith, sent, wordsOf } from './testing.ts';

const dealt = { game: 'pairs', size: '4', deal: 'CLASS', open: true };
const deck = { id: 'pets', name: 'Pets' };
const cards = { deck, entries: PETS };
const sheet = async () => (await readSheets())[0]!;
const missed = async (of = sheet()) =>
  mostMissed(await of.then((one) => one.pupils.map((pupil) => missesOf(rules, one, pupil))));
const packed = (first, name = 'kim') => packResult({ first, pupil: name, name, marks: {} }, playerOf(name));

async function handIn(player: string, misses: number[][], rest = {}) {
  return collect(await sent(packed(playedWith(dealt, misses, { ...cards, ...rest }), player)));
}
const storeLesson = async () => (await openLessons()).put({ ...newLesson(dealt, cards), sentAt: 1 });

beforeEach(() => startDevice());
afterEach(() => void vi.useRealTimers());

test('a game scores on the sheet just as it did at the table, whatever its hold and its waits', async () => {
  for (const round of range(24)) {
    const result = playedBy(0.3, { ...dealt, deal: `D${round}`, open: round % 2 === 0 }, [0, 700, 1200][round % 3]!);
    expect((await sent(packed(result))).pupil.score).toEqual(result.scores[0]);
  }
});

test('a game of over 120 moves on the largest table still has a code', async () => {
  const result = playedBy(0.05, { game: 'pairs', size: '18', deal: 'LONG' }, 1200);
  const hash = encode(packed(result, '23456789bcdfghjk-1234567'));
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
  const envelope = packed(playedWith(dealt, []));
  expect(await opened(encode({ ...envelope, ...change(envelope.steps) }))).toBe('againstRules');
});

test('a pupil’s first game counts, in whichever order they come', async () => {
  expect((await handIn('kim', [], { finishedAt: 20 })).isRepeat).toBe(false);
  expect((await handIn('kim', [[0, 1]], { finishedAt: 10 })).isRepeat).toBe(true);
  await handIn('kim', [], { finishedAt: 30 });
  expect((await sheet()).pupils).toMatchObject([{ finishedAt: 10, score: { moves: 5 } }]);
});

test('the most missed entries count pupils, and say what they were taken for', async () => {
  await storeLesson();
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
  expect(await missed()).toEqual([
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
  await storeLesson();
  await handIn('kim', [[0, 1]]);
  await handIn('lee', [[2, 3]], { entries: PETS.toReversed() });
  expect(await sheet()).toMatchObject({ entries: PETS, pupils: [{ otherCards: false }, { otherCards: true }] });
  expect((await missed()).map(({ group }) => group)).toEqual([0]);
});

test.each([
  ['added', () => addWords('pets', [{ ...wordsOf('das Pferd=horse')[0], id: 'horse' }])],
  ['removed', () => dropEntry('pets', '1')],
])('after an entry is %s, Send on a sheet still sends its cards', async (_, edit) => {
  await addWords('pets', PETS);
  const first = (await beginSheet(await deckOf('pets'), dealt)).cards!;
  await edit();
  expect(cardsDigest((await dealLesson(await deckOf('pets'), dealt)) ?? {})).not.toBe(cardsDigest(first));
  const { lesson } = await opened(await linkTo('pets', dealt));
  await handIn('late', [[0, 1]], lesson.cards);
  expect([lesson.cards, (await missed()).length]).toEqual([first, 1]);
});

test.each<[string, (link: string) => Promise<unknown>]>([
  ['its link is opened', async (link) => addDeck(await opened(link))],
  ['its deck is made here', async () => (await addWords('pets', PETS), fillInCards())],
])('a sheet that was made without its deck shows misses once %s', async (_, learn) => {
  await addWords('pets', PETS);
  const link = await linkTo('pets', dealt);
  await startDevice();
  await handIn('kim', [[0, 1]], (await opened(link)).lesson.cards);
  expect(await sheet()).toMatchObject({ name: 'pets', pupils: [{ score: { moves: 5 }, otherCards: false }] });
  expect((await sheet()).entries).toBeUndefined();
  await learn(link);
  expect([(await sheet()).entries!.length, (await missed()).length]).toEqual([4, 1]);
});

test.each<[string, (link: string) => Promise<unknown>]>([
  ['collects a result', () => handIn('kim', [])],
  ['opens its link', async (link) => addDeck(await opened(link))],
])('a sheet keeps its name when another device %s later, until it is renamed there', async (_, receive) => {
  const [tablet, phone] = [new Tablet(), new Tablet()];
  async function namesOnceLevel() {
    await tablet.importFrom(phone);
    await phone.importFrom(tablet);
    return [(await tablet.use(sheet)).name, (await phone.use(sheet)).name];
  }
  setClock('2027-01-01');
  const link = await tablet.use(async () => {
    await addWords('pets', PETS);
    await beginSheet(await deckOf('pets'), dealt);
    await renameSheet(lessonId(dealt), 'Class 3b');
    return linkTo('pets', dealt);
  });
  setClock('2027-01-05');
  await phone.use(() => receive(link));
  expect(await namesOnceLevel()).toEqual(['Class 3b', 'Class 3b']);

  setClock('2027-01-09');
  await phone.use(() => renameSheet(lessonId(dealt), 'Class 3a'));
  expect(await namesOnceLevel()).toEqual(['Class 3a', 'Class 3a']);
});

test('results that are collected at the same moment all stay', async () => {
  await Promise.all(range(30).map((pupil) => handIn(`p${pupil}`, [])));
  expect((await sheet()).pupils).toHaveLength(30);
});

test('a challenge holds no steps, no photo and no player’s id, and says how it was played', async () => {
  const kim = playerOf('secret', { name: 'Kim' });
  const rex = { picture: 'photo:rex', name: 'Rex' };
  const entries = [...PETS.slice(0, 3), { id: 'ours', sides: [{ text: 'ours' }, rex] }];
  const words = await packChallenge(playedWith(dealt, [], { entries, deck, practice: [true] }), [1, 2, 3, 4], kim);
  const ofPictures = { entries: [picturePair('fox', { picture: 'fox' }), picturePair('rex', rex)] };
  const pictures = await packChallenge(playedWith(dealt, [], ofPictures), [], { ...kim, name: undefined });
  expect(JSON.stringify([words, pictures])).not.toMatch(/steps|:0:|photo|jpeg|secret/);
  expect(await sent(words)).toMatchObject({
    cards: { deck, entries: entries.with(3, entryOf('ours', 'Rex')) },
    purpose: { name: 'Kim', seen: true },
  });
  const { cards, purpose } = await sent(pictures);
  expect([cards.entries.map(({ sides }) => sides[0].picture), purpose.name]).toEqual([['fox', '', '', ''], undefined]);
});

test('each challenge, sent game and deal of the day keeps a save of its own', async () => {
  const challenge = { kind: 'challenge', picture: 'fox', pace: [], score: { won: true, stars: 3, time: 1 } };
  const tasks = [
    ['FREE'],
    ['20270101'],
    ['20270102'],
    ['ONE', challenge],
    ['TWO', challenge],
    ['CLASS', { kind: 'sent', lesson: 'a' }],
    ['CLASS', { kind: 'sent', lesson: 'a', name: 'Ben' }],
    ['OTHER', { kind: 'sent', lesson: 'b' }],
  ];
  for (const [place, [deal, purpose]] of tasks.entries()) {
    const save = saveOf(`game${place}`, ['kim'], { purpose, steps: '9:0:1' });
    await saves.put({ ...save, setup: { ...save.setup, deal } });
  }
  expect(saves.all).toHaveLength(tasks.length);
});
