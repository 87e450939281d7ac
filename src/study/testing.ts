import { entriesOf } from '../decks/testing.ts';
import { range } from '../games/lists.ts';
import { agendaOf } from './agenda.ts';
import { Asking } from './asking.ts';
import { dayNumber, dayText } from './days.ts';
import { learnFrom, noKnowledge, nothingFromGames } from './knowledge.ts';
import { entriesForRound, newRound, next, withReply } from './round.ts';

export const START = dayNumber('2026-06-01');

export const noLearning = () => ({ ...noKnowledge(), games: nothingFromGames() });

export const deckOf = (size, id = 'd') => ({
  id,
  name: 'Words',
  entries: entriesOf(...range(size).map((row) => `word ${row}/Wort ${row}`)),
});

export const recall = (entry, isRight = true, more = {}) => ({
  ...{ deck: 'd', entry: String(entry), side: 1, step: 'recall', isRight, at: 1, took: 5000 },
  ...more,
});

/** `days` has the answers by their day, counted from the start. */
export function learningFrom(days, today = Infinity) {
  const learning = noLearning();
  const logs = Object.entries(days).map(([day, answers]) => ({ day: dayText(START + Number(day)), answers }));
  learnFrom(learning, logs, START + today);
  return learning;
}

/**
 * Plays all of a day's rounds, and gives their answers. `learner` picks an option in Choose and types in Recall.
 * Once a miss has shown the answer, anybody can copy it.
 */
export function studyDay(learning, course, day, learner) {
  const asking = new Asking(course.deck, course.side);
  const answers = [];
  const left = agendaOf(learning, course, day);
  while (left.due.length + left.fresh.length) {
    const entries = entriesForRound(left);
    for (const list of ['due', 'fresh']) left[list] = left[list].filter((one) => !entries.includes(one));
    for (let round = newRound('r', entries); round.questions.length;) {
      const { wasMissed, ...question } = round.questions[0];
      const entry = asking.entry(question.entry);
      const seed = `${day}/${answers.length}`;
      const scene = { entry, day, seed, round, isNew: !learning.memories.has(`d/${entry.id}/1`) };
      const isRight =
        question.step === 'choose'
          ? learner.choose(asking.options(entry, learning, seed), scene) === entry
          : question.step === 'meet' || !!wasMissed || asking.accepts(entry, learner.type(scene));
      answers.push({ ...question, isRight, at: answers.length, took: 5000 });
      round = next(withReply(round, { isRight }));
    }
  }
  if (answers.length) learnFrom(learning, [{ day: dayText(day), answers }], day);
  return answers;
}
