import { photoIdOf } from '../decks/entry.ts';
import { gameById } from '../games/index.ts';
import { range } from '../games/lists.ts';
import type { Entry, Play, Player, Purpose, Result, Side } from '../storage/formats.ts';
import { readPhotos } from '../storage/photos.ts';
import type { ChallengeEnvelope } from './envelope.ts';
import { type Dealt, packEntries, packGame, unpackEntries, unpackGame } from './packing.ts';
import { Refusal } from './refusal.ts';

/** A challenge holds no steps, which would tell where the cards lie, and no photos. */

async function withoutPhoto(side: Side): Promise<Side> {
  const id = 'picture' in side && photoIdOf(side.picture);
  if (!id) return side;
  const text = side.name ?? (await readPhotos([id]))[0]?.name;
  return text ? { text, lang: side.lang } : { picture: '' };
}

async function countFaces({ game, size }: Dealt): Promise<number> {
  return (await gameById(game)!.loadRules()).countFaces?.(size) ?? 0;
}

export async function packChallenge(
  result: Result,
  pace: number[],
  { name, picture, colour }: Pick<Player, 'name' | 'picture' | 'colour'>,
): Promise<ChallengeEnvelope> {
  const { faces, deck } = result;
  const dealt = { ...result.setup, game: result.game };
  const entries = result.entries?.map(
    async ({ id, sides }) => ({ id, sides: await Promise.all(sides.map(withoutPhoto)) }) as Entry,
  );
  // A face that has no name gets a built-in picture.
  const pictures = range(await countFaces(dealt)).map((group) => faces[group]?.replace(/^photo:.*/, '') ?? '');
  return {
    kind: 'challenge',
    game: packGame(dealt),
    deck: deck && [deck.id, deck.name],
    ...(entries ? { faces: [], ...packEntries(await Promise.all(entries)) } : { faces: pictures }),
    ...{ name, picture, colour, pace, score: result.scores[0]! },
  };
}

export interface Challenge {
  dealt: Dealt;
  cards: Pick<Play, 'faces' | 'entries' | 'deck'>;
  purpose: Purpose & { kind: 'challenge' };
}

export async function unpackChallenge(envelope: ChallengeEnvelope): Promise<Challenge> {
  const { kind, faces, deck, name, picture, colour, pace, score } = envelope;
  const dealt = unpackGame(envelope.game);
  const entries = unpackEntries(envelope);
  if ((entries ?? faces).length !== (await countFaces(dealt))) throw new Refusal('altered');
  const cards = entries ? { faces: [], entries, ...(deck && { deck: { id: deck[0], name: deck[1] } }) } : { faces };
  return { dealt, cards, purpose: { kind, name, picture, colour, pace, score } };
}
