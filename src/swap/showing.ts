import { soundContents } from '../backup/export.ts';
import { talliesIn, underOurIds } from '../backup/identity.ts';
import { collectOrRefuse } from '../backup/import.ts';
import { newId } from '../storage/ids.ts';
import { seenKey, SEEN } from '../storage/index-keys.ts';
import { isSame } from '../storage/json.ts';
import { kindOf, KINDS, type List, mediaIn, ownerKey, type Stamped } from '../storage/kinds.ts';
import { storedMediaIds } from '../storage/media.ts';
import { keyOf } from '../storage/records.ts';
import { now } from '../storage/stamps.ts';
import { type Head, type Message, type Showing, showingOf } from './message.ts';
import { deviceId, type Peer, readPeers, remember } from './peers.ts';
import { MOST_CELLS, type Print, setBehind, sketchOf } from './sketch.ts';
import { printsOf, type Stock, stockOf, type Thing, thingsIn } from './stock.ts';
import { readVerdicts } from './verdicts.ts';

/** What this device shows: a sketch of all that it has, and the things that the other one lacks. */

/** On a mere guess that they are wanted, things are sent only if they take no longer than this. */
const SECONDS_ON_A_GUESS = 8;
/** More things than that never do. */
const MOST_ON_A_GUESS = 2000;
/** For what may change on the other device before it reads this. */
const SPARE_CELLS = 60;

async function readStock(): Promise<Stock> {
  const contents = await soundContents(await collectOrRefuse());
  const [verdicts, stored] = await Promise.all([readVerdicts(contents), storedMediaIds()]);
  const ofResults = new Set(contents.results.flatMap((one) => one.players.map((id) => seenKey(id ?? '', one))));
  return {
    ...contents,
    // An import notes these by itself.
    seen: contents.seen.filter((deal) => !ofResults.has(SEEN + deal)),
    media: mediaIn(contents, 'ownMedia').filter((id) => stored.has(id)),
    verdicts: [...verdicts.values()],
  };
}

/** The players tell who is who. A deck goes with its entries, so that one which was removed is asked about. */
function withContext(things: readonly Thing[], chosen: readonly Thing[]): Thing[] {
  const owners = new Set(
    chosen.map(({ part, item }) => part in KINDS && ownerKey(kindOf(part as List), item as Stamped)),
  );
  const isOwner = ({ part, item }: Thing): boolean =>
    part === 'players' || (part in KINDS && owners.has(keyOf(kindOf(part as List), item as Stamped)));
  return [...new Set([...chosen, ...things.filter(isOwner)])];
}

interface Draft extends Pick<Head, 'id' | 'turn'> {
  stock: Stock;
  things: Thing[];
  /** How many of the other's things we may lack. */
  unknown: number;
}

async function show({ id, turn, stock, things, unknown }: Draft, chosen: readonly Thing[]): Promise<Showing> {
  const cells = Math.min(SPARE_CELLS + 2 * unknown, MOST_CELLS);
  const sketch = sketchOf(new Set(printsOf(things)), cells);
  const head = { id, turn, from: await deviceId(), clock: now(), sketch, played: talliesIn(stock.results) };
  const owned = new Set(stock.media);
  return showingOf(head, stockOf(withContext(things, chosen)), (media) => owned.has(media));
}

function lackedBy(peers: readonly Peer[], things: readonly Thing[]): Thing[] {
  const shared = peers.map((peer) => new Set(peer.shared));
  return things.filter(({ print }) => shared.some((prints) => !prints.has(print)));
}

/** The first showing. Nobody knows yet who will read it, so it is at least right for the device that did last. */
export async function opening(): Promise<Showing> {
  const [stock, peers] = [await readStock(), await readPeers()];
  const things = thingsIn(stock);
  const draft = { id: newId(), turn: 1, stock, things, unknown: Infinity };
  const [likely, possible] = [lackedBy(peers.slice(0, 1), things), peers.length ? lackedBy(peers, things) : things];
  if (possible.length > likely.length && possible.length <= MOST_ON_A_GUESS) {
    const showing = await show(draft, possible);
    if (showing.film && showing.film.seconds <= SECONDS_ON_A_GUESS) return showing;
  }
  return show(draft, likely);
}

/** All that the sender has, unless it is unlike anything that we can think of. */
function heldBySender(sketch: string, carried: Print[], ours: Print[], peer?: Peer): Set<Print> | undefined {
  const here = new Set(ours);
  const remembered = peer ? [[...peer.held, ...peer.shown], peer.held] : [];
  const guesses = [ours, ...remembered.flatMap((prints) => [prints, prints.filter((one) => here.has(one))]), []];
  for (const guess of guesses) {
    const held = setBehind(sketch, [...guess, ...carried]);
    if (held) return held;
  }
  return undefined;
}

/** Each of our things as the sender would print it, since a player may have another id there. */
function printsThere(stock: Stock, things: readonly Thing[], { contents }: Message): Print[] {
  const isSameId = ({ id, aliases }: Stock['players'][number]): boolean =>
    contents.players.every(
      (other) => other.id === id || ![id, ...aliases].some((one) => [other.id, ...other.aliases].includes(one)),
    );
  if (stock.players.every(isSameId)) return printsOf(things);
  return printsOf(thingsIn({ ...stock, ...underOurIds(stock, contents.players, []) }));
}

function without(prints: readonly Print[], others: readonly Print[]): Print[] {
  const known = new Set(others);
  return prints.filter((print) => !known.has(print));
}

const isSameSet = (prints: readonly Print[], others: ReadonlySet<Print>): boolean =>
  prints.length === others.size && prints.every((print) => others.has(print));

/** `apart`: the two devices differ in what somebody has chosen to keep so. */
export type Ending = 'level' | 'apart';

/** What goes back once a message has been taken in, or how the swap ends. */
export async function answer(message: Message): Promise<Showing | Ending> {
  const { id, turn, from, sketch, verdicts } = message.head;
  const [stock, peer] = [await readStock(), (await readPeers()).find((one) => one.id === from)];
  const things = thingsIn(stock);
  const ours = printsThere(stock, things, message);
  const media = mediaIn(message.contents, 'ownMedia');
  const carried = printsOf(thingsIn({ ...message.contents, media, verdicts }));
  const found = heldBySender(sketch, carried, ours, peer);
  const held = found ?? new Set<Print>();

  const shown = ours.filter((print) => !held.has(print));
  const shared = printsOf(things);
  await remember({ id: from, swap: id, shared, held: [...held], shown });

  const onlyTheirs = without([...held], ours);
  const isLevel = !shown.length && !onlyTheirs.length;
  // The last two showings have changed nothing, as when somebody has refused a join. Nor would any more.
  const isStuck = peer?.swap === id && isSame(peer.shared, shared) && isSameSet(peer.held, held);
  if (turn > 1 && (isLevel || isStuck)) return isLevel ? 'level' : 'apart';
  const unknown = found ? without(onlyTheirs, carried).length : Infinity;
  const lacking = things.filter((_, place) => !held.has(ours[place]!));
  return show({ id, turn: turn + 1, stock, things, unknown }, lacking);
}
