import { collectOrRefuse } from '../backup/import.ts';
import { Refusal } from '../backup/refusal.ts';
import { markRepeats } from '../backup/repeats.ts';
import { type Binned, readRemoved } from '../storage/bin.ts';
import { BINNED, CONTENTS, unbinning, updating } from '../storage/binning.ts';
import { isFull } from '../storage/database.ts';
import type { Player, Result, Save } from '../storage/formats.ts';
import { newId } from '../storage/ids.ts';
import { SEEN } from '../storage/index-keys.ts';
import { isSame } from '../storage/json.ts';
import { kindOf, KINDS, type List, lists, mediaIn, type Stamped } from '../storage/kinds.ts';
import { seatPart } from '../storage/merging.ts';
import { bringForward, currentPlayer } from '../storage/players.ts';
import { deleting, putting, readRecords, type Update, updatesOf } from '../storage/records.ts';
import { forgettingSummaries } from '../storage/results.ts';
import { players, saves } from '../storage/shelves.ts';
import { now, stampsAfter } from '../storage/stamps.ts';
import { VERSION } from '../storage/version.ts';
import { writeOrFail } from '../storage/write-or-fail.ts';
import type { Change } from '../storage/writing.ts';

/** Two players become one. How that was done waits in the bin, where it can be undone. */

/** The label's kind, in the bin. */
export const JOIN = 'join';

interface Joining {
  keeper: string;
  other: Player;
  /** The other's own records, which were deleted, and the keeper's that they made or changed. */
  gone: [List, Stamped][];
  moved: [List, Update<Stamped>][];
  results: { before: Result; after: Result }[];
  /** The deals that the other had seen, and which of them were new to the keeper. */
  seen: [deal: string, wasNew: boolean][];
}

const ownedLists = (): List[] => lists().filter((list) => kindOf(list).owner === 'players');

function withSeat(result: Result, seat: number, player: string | null): Result {
  return { ...result, players: result.players.with(seat, player), ...stampsAfter(result, [seatPart(seat)]) };
}

/** Nobody has two rows in one game, or two ranked rows on one deal. */
function resultsJoined(all: readonly Result[], keeper: string, other: string): Joining['results'] {
  const moved = all
    .filter((result) => result.players.includes(other))
    .map((result) => withSeat(result, result.players.indexOf(other), result.players.includes(keeper) ? null : keeper));
  const own = all.filter((result) => result.players.includes(keeper) && !result.players.includes(other));
  const after = new Map([...moved, ...markRepeats(own, moved)].map((result) => [result.id, result]));
  return all.flatMap((before) => (after.has(before.id) ? { before, after: after.get(before.id)! } : []));
}

const reseated = (save: Save, from: string, to: string): Save => ({
  ...save,
  players: save.players.map((id) => (id === from ? to : id)),
});

async function store(changes: Change[]): Promise<void> {
  await writeOrFail([...changes, ...(await forgettingSummaries())]).catch((cause) => {
    throw new Refusal(isFull(cause) ? 'full' : 'noStorage');
  });
}

/** The keeper's name and looks stay. All or nothing: it throws a `Refusal` for nothing. */
export async function joinPlayers(keeperId: string, otherId: string): Promise<void> {
  const here = await collectOrRefuse();
  const [keeper, other] = [players.get(keeperId), players.get(otherId)];
  if (!keeper || !other || keeper === other) return;

  const theirSaves = saves.all.filter((save) => save.players.includes(other.id));
  const goingOn = theirSaves.filter((save) => !save.result && !save.players.includes(keeper.id));
  const gone: Joining['gone'] = theirSaves.map((save) => ['saves', save]);
  const moved: Joining['moved'] = updatesOf(
    KINDS.saves,
    saves.all,
    goingOn.map((save) => reseated(save, other.id, keeper.id)),
  ).map((update) => ['saves', update]);
  for (const list of ownedLists()) {
    const all = here[list] as (Stamped & { player: string })[];
    const theirs = all.filter(({ player }) => player === other.id);
    const renamed = theirs.map((item) => ({ ...item, player: keeper.id }));
    for (const item of theirs) gone.push([list, item]);
    for (const update of updatesOf(kindOf(list), all, renamed)) moved.push([list, update]);
  }
  const known = new Set(here.seen);
  const deals = here.seen.filter((deal) => deal.startsWith(`${other.id}/`)).map((deal) => deal.slice(other.id.length));
  const seen = deals.map((deal): [string, boolean] => [deal, !known.has(keeper.id + deal)]);
  const joining: Joining = {
    keeper: keeper.id,
    other,
    gone,
    moved,
    seen,
    results: resultsJoined(here.results, keeper.id, other.id),
  };

  const { name, picture, colour } = other;
  const [id, media] = [newId(), mediaIn({ players: [other] }, 'ownMedia')];
  const item: Binned = {
    ...{ version: VERSION, changedAt: now(), id, key: `${JOIN}/${other.id}`, owners: [players.keyOf(keeper)] },
    ...{
      label: { kind: JOIN, name: `${keeper.name} + ${name}`, picture, colour },
      ownMedia: media,
      media,
      removedAt: now(),
    },
  };
  const wasPlaying = currentPlayer() === other;
  await store([
    ...deleting(KINDS.players, other),
    ...putting(KINDS.players, {
      ...keeper,
      aliases: [...new Set([...keeper.aliases, other.id, ...other.aliases])].sort(),
    }),
    ...gone.flatMap(([list, record]) => deleting(kindOf(list), record)),
    ...moved.flatMap(([list, update]) => updating(list, update)),
    ...joining.results.flatMap((update) => updating('results', update)),
    ...deals.flatMap((deal): Change[] => [[SEEN + other.id + deal], [SEEN + keeper.id + deal, 1]]),
    ...putting(BINNED, item),
    [CONTENTS + id, joining],
  ]);
  if (wasPlaying) bringForward([keeper.id]);
}

/** A row that somebody has moved to a third player since stays there. */
async function resultsParted({ keeper, other, results }: Joining): Promise<Change[]> {
  const stored = await readRecords(
    KINDS.results,
    results.map(({ before }) => before.id),
  );
  return results.flatMap(({ before: was, after: joined }, place) => {
    const [before, seat] = [stored[place], was.players.indexOf(other.id)];
    if (!before || (seat >= 0 && before.players[seat] !== joined.players[seat])) return [];
    const practice = before.practice.map((is, one) =>
      [keeper, other.id].includes(was.players[one]!) ? was.practice[one]! : is,
    );
    return updating('results', {
      before,
      after: { ...(seat < 0 ? before : withSeat(before, seat, other.id)), practice },
    });
  });
}

/** A game that was played on since goes back as it stands, and one that has ended stays ended. */
function savesParted({ keeper, other, gone, moved }: Joining): Change[] {
  const carried = new Set(moved.flatMap(([list, { after }]) => (list === 'saves' ? (after as Save).id : [])));
  return gone.flatMap(([list, record]) => {
    if (list !== 'saves') return [];
    const { id } = record as Save;
    if (!carried.has(id)) return putting(KINDS.saves, record as Save);
    const current = saves.all.find((save) => save.id === id && !save.result);
    return current
      ? [...deleting(KINDS.saves, current), ...putting(KINDS.saves, reseated(current, keeper, other.id))]
      : [];
  });
}

/** The keeper keeps a record that they have added to since. */
async function ownedParted({ gone, moved }: Joining): Promise<Change[]> {
  const changes = gone.map(([list, record]) => (list === 'saves' ? [] : putting(kindOf(list), record)));
  for (const list of ownedLists()) {
    const kind = kindOf(list);
    const updates = moved.flatMap(([other, update]) => (other === list ? update : []));
    const stored = await readRecords(
      kind,
      updates.map(({ after }) => kind.nameOf(after)),
    );
    for (const [place, { before, after }] of updates.entries())
      if (isSame(stored[place], after)) changes.push(before ? putting(kind, before) : deleting(kind, after));
  }
  return changes.flat();
}

/** What was played since the join stays with the keeper. Throws a `Refusal` if nothing could be stored. */
export async function undoJoin(item: Binned): Promise<void> {
  const [joining] = (await readRemoved([item])) as unknown as [Joining];
  if (!joining.other) return;
  const [keeper, { other, seen }] = [players.get(joining.keeper), joining];
  const aliases = keeper?.aliases.filter((id) => id !== other.id && !other.aliases.includes(id));
  await store([
    ...putting(KINDS.players, other),
    ...(keeper ? putting(KINDS.players, { ...keeper, aliases: aliases! }) : []),
    ...savesParted(joining),
    ...(await ownedParted(joining)),
    ...(await resultsParted(joining)),
    ...seen.flatMap(([deal, wasNew]): Change[] => [
      [SEEN + other.id + deal, 1],
      ...(wasNew ? [[SEEN + joining.keeper + deal] as const] : []),
    ]),
    ...unbinning(item),
  ]);
}
