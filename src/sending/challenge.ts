import { picturePair } from '../decks/deck.ts';
import { isSoundAlone } from '../decks/entry.ts';
import { range } from '../games/lists.ts';
import type { Cards, Entry, Player, Purpose, Result, Side } from '../storage/formats.ts';
import { twinsDeckOf } from '../storage/index-keys.ts';
import { photoOf, wordsOf } from '../storage/sides.ts';
import { upgradeCards } from '../storage/upgrade/records.ts';
import type { ChallengeEnvelope } from './envelope.ts';
import { countFaces } from './lessons.ts';
import { type Dealt, marksOf, packEntries, packGame, unpackEntries, unpackGame } from './packing.ts';
import { Refusal } from './refusal.ts';

/** A challenge holds no steps, which would tell where the cards lie, and no photos or sounds. */

export function withoutPhotos({ id, sides }: Entry): Entry {
  function plain({ sound, ...side }: Side, twin?: Side): Side {
    // A listening card would be blank.
    if (isSoundAlone(side)) return twin ? plain(twin) : { picture: '' };
    if (!photoOf(side)) return side;
    return wordsOf(side) ? { text: wordsOf(side), lang: side.lang } : { picture: '' };
  }
  return { id, sides: [plain(sides[0], sides[1]), plain(sides[1], sides[0])] };
}

/** With no `name`, it comes from a friend. */
export async function packChallenge(
  result: Result,
  pace: number[],
  { name, picture, colour }: Pick<Player, 'picture' | 'colour'> & { name?: string },
): Promise<ChallengeEnvelope> {
  const [{ entries = [] }, deck] = [result, twinsDeckOf(result)];
  const dealt = { ...result.setup, game: result.game };
  // A face that has no name gets a built-in picture.
  const faces = range(await countFaces(dealt)).map((group) => {
    const [side] = (entries[group] ?? picturePair('', { picture: '' })).sides;
    return 'picture' in side && !photoOf(side) ? side.picture : '';
  });
  return {
    kind: 'challenge',
    game: packGame(dealt),
    ...(deck ? { deck: [deck.id, deck.name], faces: [], ...packEntries(entries.map(withoutPhotos)) } : { faces }),
    ...{ name, picture, colour, pace, score: result.scores[0]!, ...marksOf(result) },
  };
}

export interface Challenge {
  dealt: Dealt;
  cards: Cards;
  purpose: Purpose & { kind: 'challenge' };
}

export async function unpackChallenge(envelope: ChallengeEnvelope): Promise<Challenge> {
  const { kind, faces, deck, name, picture, colour, pace, score, helped, seen, restarted } = envelope;
  const dealt = unpackGame(envelope.game);
  const entries = unpackEntries(envelope);
  if ((entries ?? faces).length !== (await countFaces(dealt))) throw new Refusal('altered');
  const named = entries && deck && { id: deck[0], name: deck[1] };
  const cards = upgradeCards({ faces, entries, deck: named }, new Map());
  return { dealt, cards, purpose: { kind, name, picture, colour, pace, score, helped, seen, restarted } };
}
