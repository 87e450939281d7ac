import { deckOfRecords, type DeckRecords } from '../decks/own.ts';
import { readDeckRecords } from '../decks/resolve.ts';
import { updating } from '../storage/binning.ts';
import type { StoredDeck, StoredEntry } from '../storage/deck-formats.ts';
import { isSame } from '../storage/json.ts';
import { byId, KINDS, mediaIn } from '../storage/kinds.ts';
import { MEDIA, writeWithMedia } from '../storage/media.ts';
import { readKeys, under } from '../storage/reading.ts';
import { edited, putting, removalKey, REMOVED, type Update, updatesOf } from '../storage/records.ts';
import { removing } from '../storage/removing.ts';
import { mediaOfCards } from '../storage/sides.ts';
import { compareTimes } from '../storage/stamps.ts';
import { type Change, write } from '../storage/writing.ts';
import { readRemovedEntries, type SentDeck, type SentRecords } from './decks.ts';
import { cardsDigest, lessonId, openLessons, receivedLesson } from './lessons.ts';

/** Taking in a deck that was sent. It is a merge, in which an entry's removal counts as one more edit. */

/** `unordered`: neither copy has stamps, so only a person can tell which is the later. */
export type Novelty = 'new' | 'same' | 'update' | 'older' | 'unordered';

interface Plan {
  deck: Update<StoredDeck>[];
  entries: Update<StoredEntry>[];
  dropped: StoredEntry[];
}

const NOTHING: Plan = { deck: [], entries: [], dropped: [] };

const isRemovedSince = ({ id, changedAt }: StoredEntry, removed: Record<string, number>): boolean =>
  Object.hasOwn(removed, id) && compareTimes([removed[id]!], [changedAt]) > 0;

/** A copy that has no stamps has nothing of anybody's to keep. */
function replacing(ours: DeckRecords, theirs: DeckRecords): Plan {
  const [here, there] = [new Map(ours.entries.map((entry) => [entry.id, entry])), new Set(theirs.entries.map(byId))];
  return {
    deck: [{ before: ours.deck, after: theirs.deck }],
    entries: theirs.entries.map((entry) => {
      const before = here.get(entry.id);
      return { before, after: { ...entry, originals: before?.originals } };
    }),
    dropped: ours.entries.filter(({ id }) => !there.has(id)),
  };
}

async function planFor(ours: DeckRecords | undefined, theirs: SentRecords): Promise<Plan> {
  if (ours && !ours.deck.changedAt) return replacing(ours, theirs);
  if (ours && !theirs.deck.changedAt) return NOTHING;
  const removedHere = ours ? await readRemovedEntries(ours.deck.id) : {};
  const wanted = theirs.entries.filter((entry) => !isRemovedSince(entry, removedHere));
  return {
    deck: updatesOf(KINDS.decks, ours ? [ours.deck] : [], [theirs.deck]),
    entries: updatesOf(KINDS.entries, ours?.entries ?? [], wanted),
    dropped: ours?.entries.filter((entry) => isRemovedSince(entry, theirs.removed)) ?? [],
  };
}

function after(ours: DeckRecords, { deck, entries, dropped }: Plan): DeckRecords {
  const gone = new Set([...dropped, ...entries.map(({ before }) => before)]);
  const kept = ours.entries.filter((entry) => !gone.has(entry));
  return { deck: deck[0]?.after ?? ours.deck, entries: [...kept, ...entries.map((update) => update.after)] };
}

/** All that somebody could see of it. */
function looksOf(records: DeckRecords): unknown {
  const { name, keepsCase, needsEveryPart, filler, entries } = deckOfRecords(records);
  return [name, !!keepsCase, !!needsEveryPart, filler, entries.map(({ sides, note }) => [sides, note])];
}

export async function noveltyOf({ own }: SentDeck): Promise<Novelty> {
  const ours = own && (await readDeckRecords(own.deck.id));
  if (!own || !ours) return own ? 'new' : 'same';
  if (isSame(looksOf(ours), looksOf(own))) return 'same';
  if (!ours.deck.changedAt && !own.deck.changedAt) return 'unordered';
  return isSame(looksOf(ours), looksOf(after(ours, await planFor(ours, own)))) ? 'older' : 'update';
}

async function changesOf({ deck, entries, dropped }: Plan, { deck: { id }, removed }: SentRecords): Promise<Change[]> {
  const removals = await Promise.all(dropped.map((entry) => removing('entries', entry)));
  const [staying, removedHere] = [new Set(entries.map((update) => update.after.id)), await readRemovedEntries(id)];
  const here = new Set((await readDeckRecords(id))?.entries.filter((entry) => !dropped.includes(entry)).map(byId));
  const removalOf = (entry: string): string => `${REMOVED}${KINDS.entries.prefix}${id}/${entry}`;
  return [
    ...deck.flatMap((update): Change[] => [...updating('decks', update), [removalKey(KINDS.decks, update.after)]]),
    ...entries.flatMap((update) => updating('entries', update)),
    ...removals.flatMap(({ changes }) => changes),
    ...Object.keys(removedHere).flatMap((entry): Change[] => (staying.has(entry) ? [[removalOf(entry)]] : [])),
    // Under the sender's times, since receiving is no edit. They keep an older link from bringing these back.
    ...Object.entries(removed).flatMap(([entry, at]): Change[] =>
      staying.has(entry) || here.has(entry) || removedHere[entry]! > at ? [] : [[removalOf(entry), at]],
    ),
  ];
}

/** A lesson keeps the cards that it has, but for a later spelling of the same ones. */
async function keepingLesson({ lesson }: SentDeck, isOlder: boolean): Promise<Change[]> {
  if (!lesson) return [];
  const before = (await openLessons()).get(lessonId(lesson.dealt));
  const isSheetOfOthers = before?.sentAt !== undefined && cardsDigest(before) !== cardsDigest(lesson.cards);
  if (before?.entries && (isOlder || isSheetOfOthers)) return [];
  const kept = before ? edited(before, { ...before, ...lesson.cards }) : receivedLesson(lesson.dealt, lesson.cards);
  return [...putting(KINDS.lessons, kept), [removalKey(KINDS.lessons, kept)]];
}

/**
 * The deck and its entries keep their ids, and with them everybody's progress. Its game is kept even where the deck is
 * not: with `keepsOurs`, or if it is older. Throws if there is no room for its photos, and then changes nothing.
 */
export async function addDeck(sent: SentDeck, { keepsOurs = false } = {}): Promise<void> {
  const { own, lesson } = sent;
  const isOlder = keepsOurs || (await noveltyOf(sent)) === 'older';
  const ours = own && (await readDeckRecords(own.deck.id));
  const plan = own && !keepsOurs ? await planFor(ours, own) : NOTHING;
  const changes = [...(own && !keepsOurs ? await changesOf(plan, own) : []), ...(await keepingLesson(sent, isOlder))];

  const deleted = new Set(await readKeys(under(REMOVED + MEDIA)));
  const needed = new Set([
    ...mediaIn({ entries: ours ? after(ours, plan).entries : plan.entries.map((update) => update.after) }),
    ...mediaOfCards(lesson?.cards ?? {}).filter((id) => !deleted.has(REMOVED + MEDIA + id)),
  ]);
  const media = own?.media.filter(({ id }) => needed.has(id)) ?? [];
  await (media.length ? writeWithMedia(changes, media) : write(changes));
}
