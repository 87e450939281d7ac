import type { Deck, Player, Result, Save, Setting } from '../storage/formats.ts';
import { newId } from '../storage/ids.ts';
import { seatPart } from '../storage/move-row.ts';
import type { Pupil, Sheet } from '../storage/sheets.ts';
import { byId } from '../storage/shelf.ts';
import { compareTimes, fieldsOf, REST, type Stamps, timesOf } from '../storage/stamps.ts';
import { entryPart, photosIn, type WordDeck } from '../storage/word-decks.ts';

/** Two copies of one record become one: each part comes from the copy where it changed last, and lists are united. */

const leadIn = (part: string, one: Stamps, other: Stamps): number =>
  compareTimes(timesOf(one, part), timesOf(other, part)) || compareTimes([one.changedAt], [other.changedAt]);

/** A tie keeps ours. */
function laterIn<Item extends Stamps>(part: string, ours: Item, theirs: Item): Item {
  return leadIn(part, theirs, ours) > 0 ? theirs : ours;
}

export function mergeFields<Item extends Stamps>(ours: Item, theirs: Item): Item {
  const fields = fieldsOf(ours, theirs).map((field) => [field, laterIn(field, ours, theirs)[field as keyof Item]]);
  const parts = Object.keys({ ...ours.edits, ...theirs.edits });
  const edits = Object.fromEntries(parts.map((part) => [part, timesOf(laterIn(part, ours, theirs), part)]));
  const { changedAt } = compareTimes([theirs.changedAt], [ours.changedAt]) > 0 ? theirs : ours;
  return { ...ours, ...Object.fromEntries(fields), changedAt, ...(parts.length && { edits }) } as Item;
}

/** All of both lists. What only they have follows what it followed there, so a part that comes back has its old place. */
function united<Part>(
  ours: readonly Part[],
  theirs: readonly Part[],
  nameOf: (part: Part) => string,
  choose: (our: Part, their: Part) => Part = (our) => our,
): Part[] {
  const known = new Set(ours.map(nameOf));
  const others = new Map(theirs.map((part) => [nameOf(part), part]));
  const following = new Map<string | undefined, Part[]>([[undefined, []]]);
  let last: string | undefined;
  for (const [name, part] of others) {
    if (known.has(name)) following.set((last = name), []);
    else following.get(last)!.push(part);
  }
  return [
    ...following.get(undefined)!,
    ...ours.flatMap((part) => [choose(part, others.get(nameOf(part)) ?? part), ...(following.get(nameOf(part)) ?? [])]),
  ];
}

export function mergePlayer(ours: Player, theirs: Player): Player {
  return { ...mergeFields(ours, theirs), aliases: [...new Set([...ours.aliases, ...theirs.aliases])] };
}

/** These hold a choice for each game or deck, and one that only the earlier copy has stays. */
const BY_NAME: Setting['id'][] = ['choices', 'switches', 'names'];

export function mergeSetting(ours: Setting, theirs: Setting): Setting {
  const merged = mergeFields(ours, theirs);
  return BY_NAME.includes(ours.id)
    ? { ...merged, value: Object.assign({}, ours.value, theirs.value, merged.value) }
    : merged;
}

export function mergeDeck(ours: Deck, theirs: Deck): Deck {
  return { ...mergeFields(ours, theirs), photos: united(ours.photos, theirs.photos, String) };
}

export function mergeWordDeck(ours: WordDeck, theirs: WordDeck): WordDeck {
  const entries = united(ours.entries, theirs.entries, byId, (our, their) =>
    laterIn(entryPart(our), ours, theirs) === ours ? our : their,
  );
  // An entry that lost to an edit stays as one more, if it is the last to show a photo.
  const shown = new Set(photosIn(entries));
  for (const entry of [...ours.entries, ...theirs.entries]) {
    const lost = photosIn([entry]).filter((photo) => !shown.has(photo));
    if (!lost.length) continue;
    entries.push({ ...entry, id: newId() });
    for (const photo of lost) shown.add(photo);
  }
  return { ...mergeFields(ours, theirs), entries };
}

/** A pupil's first finished game counts, on whichever tablet it was handed in. */
export function mergeSheet(ours: Sheet, theirs: Sheet): Sheet {
  const first = (our: Pupil, their: Pupil): Pupil => (their.finishedAt < our.finishedAt ? their : our);
  return { ...mergeFields(ours, theirs), pupils: united(ours.pupils, theirs.pupils, byId, first) };
}

/** Of one game, the copy that has been played further. Otherwise the one that was played last. */
export function mergeSave(ours: Save, theirs: Save): Save {
  const goesOn = (one: Save, other: Save): boolean =>
    one.id === other.id && one.steps.length > other.steps.length && one.steps.startsWith(other.steps);
  return goesOn(ours, theirs) ? ours : goesOn(theirs, ours) ? theirs : laterIn(REST, ours, theirs);
}

/** Seat by seat. An empty seat never wins, so a row that was deleted on one side comes back from the other. */
export function mergeResult(ours: Result, theirs: Result): Result {
  const sources = ours.players.map((player, seat) =>
    player && theirs.players[seat] ? laterIn(seatPart(seat), ours, theirs) : theirs.players[seat] ? theirs : ours,
  );
  // A player who was moved from one seat to another keeps the later one.
  const isOutranked = (source: Result, seat: number): boolean =>
    sources.some((rival, other) => {
      if (rival === source || rival.players[other] !== source.players[seat]) return false;
      const lead = compareTimes(timesOf(rival, seatPart(other)), timesOf(source, seatPart(seat)));
      return lead > 0 || (!lead && rival === ours);
    });
  const players = sources.map((source, seat) => (isOutranked(source, seat) ? null : source.players[seat]!));
  const practice = sources.map((source, seat) =>
    ours.players[seat] === theirs.players[seat]
      ? ours.practice[seat]! || theirs.practice[seat]!
      : source.practice[seat]!,
  );
  return { ...mergeFields(ours, theirs), players, practice };
}
