import type { Deck } from '../decks/deck.ts';
import { distinctName } from '../decks/distinct-name.ts';
import { resolveDeck } from '../decks/resolve.ts';
import { digest } from '../games/random.ts';
import type { HandIn, Lesson } from '../storage/class-formats.ts';
import type { Cards } from '../storage/formats.ts';
import { KINDS } from '../storage/kinds.ts';
import { edited, putting, removalKey, updatesOf } from '../storage/records.ts';
import { remove } from '../storage/removing.ts';
import { openShelf, type Shelf } from '../storage/shelf.ts';
import { compareTimes, now } from '../storage/stamps.ts';
import { write } from '../storage/writing.ts';
import type { HandedIn } from './hand-in.ts';
import { cardsDigest, cardsToSend, dealLesson, lessonId, newLesson, openLessons, receivedLesson } from './lessons.ts';
import type { Dealt } from './packing.ts';

/** A class sheet is a lesson and what has been handed in for it. Each hand-in is a record, so windows never collide. */

export interface Pupil extends HandIn {
  /** Their deck had been changed, so their misses say nothing about this sheet's cards. */
  otherCards: boolean;
}

export interface Sheet extends Lesson {
  sentAt: number;
  pupils: Pupil[];
}

const openHandIns = (): Promise<Shelf<HandIn>> => openShelf(KINDS.handIns);

/** A pupil's first game counts, under the name that they gave last. */
function pupilsOf(lesson: Lesson, handIns: readonly HandIn[]): Pupil[] {
  const games = new Map<string, HandIn[]>();
  for (const one of handIns) if (one.lesson === lesson.id) games.set(one.id, [...(games.get(one.id) ?? []), one]);
  const cards = lesson.entries && cardsDigest(lesson);
  return [...games.values()].map((own) => {
    const [first] = own.toSorted((a, b) => a.finishedAt - b.finishedAt) as [HandIn];
    const [{ name }] = own.toSorted((a, b) => compareTimes([b.changedAt], [a.changedAt])) as [HandIn];
    return { ...first, name, otherCards: !!cards && !!first.cards && first.cards !== cards };
  });
}

/** The latest first. */
export async function readSheets(): Promise<Sheet[]> {
  const [lessons, { all }] = await Promise.all([openLessons(), openHandIns()]);
  return lessons.all
    .flatMap((lesson) =>
      lesson.sentAt === undefined ? [] : { ...lesson, sentAt: lesson.sentAt, pupils: pupilsOf(lesson, all) },
    )
    .sort((one, other) => other.sentAt - one.sentAt);
}

/** This device's copy of the deck tells a lesson's cards, if it deals what some pupil played with. */
async function cardsPlayed(lesson: Dealt & Cards, played: readonly (string | undefined)[]): Promise<Cards | undefined> {
  const deck = await resolveDeck(lesson.deck?.id ?? '');
  const cards = deck && (await dealLesson(deck, lesson));
  return cards && played.includes(cardsDigest(cards)) ? cards : undefined;
}

/** For the sheets that were made without their deck, which may have come since. */
export async function fillInCards(): Promise<void> {
  const [lessons, handIns] = await Promise.all([openLessons(), openHandIns()]);
  for (const lesson of lessons.all.filter(({ entries }) => !entries)) {
    const played = handIns.all.filter((one) => one.lesson === lesson.id).map((one) => one.cards);
    const cards = await cardsPlayed(lesson, played);
    // No edit, and so no stamp.
    if (cards) await write(putting(KINDS.lessons, { ...lesson, ...cards }));
  }
}

export interface Collected {
  sheet: string;
  pupil: HandIn;
  /** Whether this pupil was on the sheet already. */
  isRepeat: boolean;
}

/** A link of format 2 knew only the player, so there it takes another name to tell another pupil. */
function pupilOf({ pupil }: HandedIn, others: readonly HandIn[]): HandIn {
  const isTaken = !pupil.changedAt && others.some(({ id, name }) => id === pupil.id && name !== pupil.name);
  return isTaken ? { ...pupil, id: `${pupil.id.slice(0, 50)}-${digest(pupil.name).toString(36)}` } : pupil;
}

/** Puts a result on its lesson's sheet, which is made if there is none. */
export async function collect(handedIn: HandedIn): Promise<Collected> {
  const { dealt, deck } = handedIn;
  const id = lessonId(dealt);
  const [lessons, handIns] = await Promise.all([openLessons(), openHandIns()]);
  const cards = lessons.get(id)?.entries ? undefined : await cardsPlayed({ ...dealt, deck }, [handedIn.pupil.cards]);

  const others = handIns.all.filter((one) => one.lesson === id);
  const pupil = pupilOf(handedIn, others);
  const earlier = others.filter((one) => one.id === pupil.id);
  const changes = updatesOf(KINDS.handIns, earlier, [pupil]).flatMap(({ after }) => putting(KINDS.handIns, after));
  const before = lessons.get(id) ?? receivedLesson(dealt, { deck });
  if (before.sentAt === undefined || cards) {
    const lesson = edited(before, { ...before, ...cards, sentAt: before.sentAt ?? now() });
    changes.push(...putting(KINDS.lessons, lesson), [removalKey(KINDS.lessons, lesson)]);
  }
  if (changes.length) await write(changes);
  return { sheet: id, pupil, isRepeat: earlier.length > 0 };
}

/** Makes sure that a lesson which is about to be sent has its sheet. Says whether that is new, and gives its name and cards. */
export async function beginSheet(
  deck: Deck,
  dealt: Dealt,
): Promise<{ cards?: Required<Cards>; name: string; isNew: boolean }> {
  await fillInCards();
  const [lessons, cards] = await Promise.all([openLessons(), cardsToSend(deck, dealt)]);
  const before = lessons.get(lessonId(dealt));
  const taken = lessons.all.flatMap(({ name, sentAt }) => (sentAt === undefined ? [] : name));
  const name = before?.name ?? distinctName(deck.name, taken);
  if (cards && (!before?.entries || before.sentAt === undefined))
    await lessons.put({ ...newLesson(dealt, cards), ...before, ...cards, name, sentAt: before?.sentAt ?? now() });
  return { cards, name, isNew: !before };
}

/** For so long, a lesson that nobody has handed in yet is shown again, and not dealt anew. */
const SAME_LESSON = 3_600_000;

export async function lessonUnderWay(deck: Deck): Promise<Dealt | undefined> {
  const sheet = (await readSheets()).find((one) => one.deck?.id === deck.id);
  if (!sheet || sheet.pupils.length || now() - sheet.sentAt > SAME_LESSON) return undefined;
  return cardsDigest((await dealLesson(deck, sheet)) ?? {}) === cardsDigest(sheet) ? sheet : undefined;
}

export async function renameSheet(id: string, name: string): Promise<void> {
  const lessons = await openLessons();
  const lesson = lessons.get(id);
  if (lesson) await lessons.put({ ...lesson, name });
}

export async function removeSheet(id: string): Promise<void> {
  const lesson = (await openLessons()).get(id);
  if (lesson) await remove('lessons', lesson);
}

/** For a sheet that was begun for a link which has been changed since. One with a pupil on it stays. */
export async function discardEmptySheet(id: string): Promise<void> {
  const { all } = await openHandIns();
  if (!all.some(({ lesson }) => lesson === id)) await (await openLessons()).discard(id);
}
