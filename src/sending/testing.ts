import { deflateSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { resolveDeck } from '../decks/resolve.ts';
import { rules } from '../games/pairs/rules.ts';
import { luckFrom } from '../games/random.ts';
import { writeSteps } from '../games/steps.ts';
import type { Step } from '../games/game.ts';
import type { Entry, Result } from '../storage/formats.ts';
import { resultOf } from '../storage/testing.ts';
import { packDeck } from './decks.ts';
import type { Envelope } from './envelope.ts';
import { cardsToSend, lessonId } from './lessons.ts';
import { encode, findParcels } from './link.ts';
import { type Opened, openParcel } from './open.ts';
import type { Dealt } from './packing.ts';
import { type Reason, Refusal } from './refusal.ts';

export const sample = (name: string, version = 2): string =>
  readFileSync(new URL(`../../samples/v${version}/${name}.txt`, import.meta.url), 'utf8');

export const SAMPLES = ['deck-link', 'deck-file', 'result-link', 'challenge-link'];

/** A sound link around any bytes, made as docs/developers/sending.md says and without the encoder. */
export function linkAround(contents: string | Uint8Array): string {
  const letters = deflateSync(contents).toString('base64url');
  return `https://example.org/#/get?d=2.${letters.length}.${letters}z`;
}

/** What the first link of a text holds, or why it is refused. */
export async function opened(text: string): Promise<Opened | Reason> {
  try {
    const [parcel] = findParcels(text);
    return parcel === undefined ? 'noLink' : await openParcel(parcel);
  } catch (cause) {
    if (cause instanceof Refusal) return cause.reason;
    throw cause;
  }
}

export async function sent<Kind extends Envelope['kind']>(envelope: Envelope & { kind: Kind }) {
  return (await openParcel(findParcels(encode(envelope))[0]!)) as Opened & { kind: Kind };
}

/** The link to a deck of this device's, as it is now. */
export async function linkTo(id: string, dealt?: Dealt): Promise<string> {
  const deck = (await resolveDeck(id))!;
  return encode(await packDeck(deck, dealt && { dealt, cards: (await cardsToSend(deck, dealt))! }));
}

export function wordsOf(...pairs: string[]): Entry[] {
  return pairs.map((pair, row) => {
    const [front = '', back = ''] = pair.split('=');
    return {
      id: row.toString(36),
      sides: [
        { text: front, lang: 'de' },
        { text: back, lang: 'en' },
      ],
    };
  });
}

export const PETS = wordsOf('der Hund=dog', 'die Katze=cat', 'die Maus=mouse', 'der Vogel=bird');

function finished(dealt: Dealt, hold: number, steps: Step[], rest: Partial<Result>): Result {
  const { size, deal, open } = dealt;
  const setup = { size, deal, open, seats: [{}], first: 0, hold };
  const scores = rules.outcome(steps.reduce((table, step) => rules.play(table, step)!, rules.deal(setup)))!;
  const purpose = { kind: 'sent' as const, lesson: lessonId(dealt) };
  return resultOf('game', ['kim'], {}, { setup, scores, steps: writeSteps(steps), purpose, ...rest });
}

/** A game of Pairs with these misses, each a pair of groups, and then none. */
export function playedWith(dealt: Dealt, misses: number[][], rest: Partial<Result> = {}): Result {
  const { groups } = rules.deal({ ...dealt, seats: [{}], first: 0, hold: 0 });
  const moves = [...misses, ...[...new Set(groups)].map((group) => [group, group])];
  const cards = moves.flatMap(([first, second]) => [groups.indexOf(first!), groups.lastIndexOf(second!)]);
  const steps = cards.map((action, place) => ({ at: place * 777, by: 0, action }));
  return finished(dealt, 1200, steps, rest);
}

/** A game of Pairs with uneven waits, by somebody who knows the twin of a card only so often. */
export function playedBy(skill: number, dealt: Dealt, hold: number): Result {
  const luck = luckFrom(dealt.deal);
  const steps: Step[] = [];
  let table = rules.deal({ ...dealt, seats: [{}], first: 0, hold });
  for (let [draw, at] = [0, 0]; table.phase !== 'over'; at += Math.floor(luck(draw++) ** 2 * 3000)) {
    const { groups, open, phase } = table;
    const twin = groups.findIndex((group, card) => card !== open[0] && group === groups[open[0]!]);
    const action =
      phase === 'pick' && twin >= 0 && luck(draw++) < skill ? twin : Math.floor(luck(draw++) * groups.length);
    const due = rules.due(table);
    const step: Step = due && due.at <= at ? { ...due, by: 'table' } : { at, by: 0, action };
    const next = rules.play(table, step);
    if (next) steps.push(step);
    table = next ?? table;
  }
  return finished(dealt, hold, steps, {});
}
