import type { Deck } from '../decks/deck.ts';
import { resolveDeck } from '../decks/resolve.ts';
import { language } from '../language/language.ts';
import { KINDS } from '../storage/kinds.ts';
import { readAll, readRecords } from '../storage/records.ts';
import { readLogSummary } from '../storage/study-log.ts';
import { type Course, courseOf } from './course.ts';
import { dayText, today } from './days.ts';
import { readFromGames } from './from-games.ts';
import { type Knowledge, learnFrom, type Learning, noKnowledge } from './knowledge.ts';

export function readKnowledge(player: string): Promise<Knowledge> {
  const day = today();
  return readLogSummary(player, dayText(day), noKnowledge, (knowledge, logs) => learnFrom(knowledge, logs, day));
}

export async function readLearning(player: string): Promise<Learning> {
  const [knowledge, games] = await Promise.all([readKnowledge(player), readFromGames(player)]);
  return { ...knowledge, games };
}

const canBeStudied = (deck: Deck | undefined): deck is Deck => !!deck?.entries.length && !deck.isPictures;

export async function readCourse(player: string, deck: Deck): Promise<Course> {
  const [plan] = await readRecords(KINDS.studyPlans, [`${player}/${deck.id}`]);
  return courseOf(deck, plan ?? {}, language.peek());
}

/** Those of these decks that are still here. */
export async function readCourses(player: string, deckIds: Iterable<string>): Promise<Course[]> {
  const decks = await Promise.all([...new Set(deckIds)].map(resolveDeck));
  return Promise.all(decks.filter(canBeStudied).map((deck) => readCourse(player, deck)));
}

export interface Studies {
  learning: Learning;
  courses: Course[];
}

/** All the decks that the player has begun, or has a test in. */
export async function readStudies(player: string): Promise<Studies> {
  const [learning, plans] = await Promise.all([readLearning(player), readAll(KINDS.studyPlans, `${player}/`)]);
  const tested = plans.filter(({ test }) => test && test.day >= dayText(today())).map(({ deck }) => deck);
  return { learning, courses: await readCourses(player, [...learning.decks, ...learning.games.decks, ...tested]) };
}

/** What a deck's page shows. Before the first game there is no player. */
export interface DeckStudy {
  player?: string;
  learning: Learning;
  course: Course;
  /** Whether a round has been left unfinished. */
  isWaiting: boolean;
}

export async function readDeckStudy(player: string | undefined, deck: Deck): Promise<DeckStudy | undefined> {
  if (!canBeStudied(deck)) return undefined;
  const [learning, course, [stored]] = await Promise.all([
    readLearning(player ?? ''),
    readCourse(player ?? '', deck),
    readRecords(KINDS.studyRounds, [`${player}/${deck.id}`]),
  ]);
  return { player, learning, course, isWaiting: !!stored?.round?.questions.length };
}
