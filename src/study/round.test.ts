import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entriesOf } from '../decks/testing.ts';
import { range } from '../games/lists.ts';
import { Asking } from './asking.ts';
import { isRight } from './judge.ts';
import { addMixUp } from './knowledge.ts';
import { entriesForRound, newRound, next, withReply } from './round.ts';
import { deckOf, noLearning } from './testing.ts';

const standings = (due, fresh) =>
  range(due + fresh).map((entry) => ({ about: { entry }, memory: entry < due ? { met: 0 } : undefined }));
const askingOf = (...pairs) => new Asking({ id: 'd', entries: entriesOf(...pairs) }, 1);

test('a new entry goes Meet, Choose, Recall with others between, and a due one starts at Recall', () => {
  for (const due of range(11))
    for (const fresh of range(11).filter((count) => count > 1 || due > 1)) {
      const { questions } = newRound('r', standings(due, fresh));
      for (const entry of range(due + fresh)) {
        const steps = questions.filter((one) => one.entry === entry).map(({ step }) => step);
        expect(steps).toEqual(entry < due ? ['recall'] : ['meet', 'choose', 'recall']);
      }
      expect(questions.filter(({ entry }, place) => entry === questions[place + 1]?.entry)).toEqual([]);
    }
});

test('a missed entry returns until it has been recalled', () => {
  let round = newRound('r', standings(5, 0));
  const asked = [false, true, true, true, false, true, true].map((isRight) => {
    const [{ entry }] = round.questions;
    round = next(withReply(round, { isRight }));
    return entry;
  });
  expect(asked).toEqual([0, 1, 2, 3, 0, 4, 0]);
  expect(round.questions).toEqual([]);
  expect(round.done.filter(({ wasMissed }) => wasMissed)).toMatchObject([{ entry: 0 }]);
});

test('a round has about ten entries, and more only once today’s are done and it is wanted', () => {
  const size = (due, fresh, wantsMore) =>
    entriesForRound({ due: range(due), fresh: range(fresh), further: range(30) }, wantsMore).length;
  expect([size(25, 10), size(2, 10), size(3, 0, true), size(0, 0), size(0, 0, true)]).toEqual([10, 12, 3, 0, 10]);
});

test('the answer of another entry with the same cue is right too', () => {
  const asking = askingOf('bank/die Bank', 'Bank/das Ufer', 'bank (to)/einzahlen', 'dog/der Hund');
  const accepted = ['die Bank', 'das Ufer', 'einzahlen', 'der Hund'].map((typed) =>
    asking.accepts(asking.entry('0'), typed),
  );
  expect(accepted).toEqual([true, true, false, false]);
});

test('no wrong option is also right, in decks of two entries upward', () => {
  const word = fc.constantFrom('a', 'A', 'b', 'b!', 'c', 'it’s', "it's", 'd', 'e', 'f', 'g', '12', '(to) d');
  const text = fc.array(word, { minLength: 1, maxLength: 2 }).map((words) => words.join(', '));
  const side = fc.oneof(
    { weight: 6, arbitrary: fc.record({ text }) },
    fc.record({ picture: fc.constantFrom('fox', 'owl') }),
  );
  const pairs = fc.array(fc.tuple(side, side), { minLength: 2, maxLength: 12 });
  const isSame = (one, other) =>
    one.text && other.text
      ? isRight(one.text, other.text) && isRight(other.text, one.text)
      : one.picture === other.picture;
  const fits = (given, right) =>
    given.text && right.text ? isRight(given.text, right.text) : given.picture === right.picture;
  let wrongOnes = 0;
  const property = fc.property(pairs, fc.constantFrom(0, 1), (all, side) => {
    const entries = all.map((sides, id) => ({ id: String(id), sides }));
    const asking = new Asking({ id: 'd', entries }, side);
    for (const entry of entries) {
      const options = asking.options(entry, noLearning(), 'seed');
      const wrong = options.filter((one) => one !== entry);
      const right = entries.filter(({ sides }) => isSame(sides[1 - side], entry.sides[1 - side]));
      expect(wrong).toHaveLength(Math.min(options.length, 4) - 1);
      expect(wrong.filter((one) => right.some(({ sides }) => fits(one.sides[side], sides[side])))).toEqual([]);
      wrongOnes += wrong.length;
    }
  });
  fc.assert(property, { seed: 25, numRuns: 300 });
  expect(wrongOnes).toBeGreaterThan(1000);
});

test('those mixed up before are among the options, and the right one can lie anywhere', () => {
  const asking = new Asking(deckOf(50), 1);
  const learning = noLearning();
  addMixUp(learning.mixUps, 'd', '7', '0');
  addMixUp(learning.games.mixUps, 'd', '0', '31');
  const deals = range(30).map((seed) => asking.options(asking.entry('0'), learning, `${seed}`).map(({ id }) => id));
  for (const ids of deals) expect(ids).toEqual(expect.arrayContaining(['0', '7', '31']));
  expect(new Set(deals.map((ids) => ids.indexOf('0'))).size).toBe(4);
});

test('pictures, sounds and long answers are always turned', () => {
  const answers = [{ text: 'Hund' }, { picture: 'fox' }, { text: '', sound: 's' }, { text: 'long, '.repeat(11) }];
  const entries = answers.map((answer, id) => ({ id: String(id), sides: [{ text: 'cue' }, answer] }));
  const asking = new Asking({ entries }, 1);
  expect(entries.map((entry) => asking.way(entry))).toEqual(['type', 'turn', 'turn', 'turn']);
});
