import * as v from 'valibot';
import { isTooLong } from '../decks/entry.ts';
import { gameById } from '../games/index.ts';
import { isLongerThan } from '../storage/characters.ts';
import { deckFields } from '../storage/deck-formats.ts';
import { date, edits, id, listOf, LONGEST_TEXT, matching, measure, MOST_NAME_UNITS } from '../storage/fields.ts';
import { DEAL_CODE, markFields, scoreFormat, sideFormat } from '../storage/formats.ts';
import { dataUrlFormat } from '../storage/media-bytes.ts';
import { wordsOf } from '../storage/sides.ts';
import { Refusal } from './refusal.ts';

/**
 * What can be sent, as docs/developers/sending.md describes it. Every sign counts in a QR code, so lists stand in for
 * objects.
 */

const words = v.pipe(
  v.string(),
  v.check((typed) => !!typed.trim() && !isTooLong(typed)),
);

/** A name, which is shorter than a side or a note may be. */
const text = v.pipe(
  words,
  v.check((name) => name.length <= MOST_NAME_UNITS && !isLongerThan(name, LONGEST_TEXT)),
);

const side = v.pipe(
  sideFormat,
  v.check((one) => !wordsOf(one) || v.is(words, wordsOf(one))),
);

const packedFields = {
  /** Two for each entry. A bare text is in the language that `langs` gives for its place. */
  sides: v.optional(v.array(v.union([words, side]))),
  langs: v.optional(v.array(v.string())),
  /** Left out while each entry's id is its row's number. */
  ids: v.optional(v.string()),
  /** One for each entry, empty where it has none. */
  notes: v.optional(v.array(v.union([v.literal(''), words]))),
};
export type Packed = v.InferOutput<v.ObjectSchema<typeof packedFields, undefined>>;

const dealt = v.pipe(
  v.tuple([id, id, matching(DEAL_CODE), v.picklist([0, 1])]),
  v.check(([game, size, , open]) => {
    const known = gameById(game);
    return !!known?.ranking && known.sizes.includes(size) && (!open || !!known.variants?.includes('open'));
  }),
);
export type PackedGame = v.InferOutput<typeof dealt>;

const person = { name: text, picture: id, colour: id };

const deckFormat = v.object({
  kind: v.literal('deck'),
  id,
  ...deckFields,
  /** Left out for a deck that every device has. */
  name: v.optional(text),
  /** Its stamps. Format 2 sent none. */
  at: v.optional(date),
  edits,
  ...packedFields,
  /** The stamps of the entries that have been edited, and when those that are gone were removed. */
  stamps: v.optional(v.record(id, v.tuple([date, edits]))),
  removed: v.optional(v.record(id, date)),
  /** For each entry, how many places it lies beyond the next free one. */
  gaps: v.optional(v.array(v.pipe(v.number(), v.integer(), v.minValue(-1), v.maxValue(100_000)))),
  media: v.optional(v.array(dataUrlFormat)),
  /** How format 2 sent them. */
  photos: v.optional(v.array(v.object({ id, name: text, image: dataUrlFormat }))),
  game: v.optional(dealt),
  /** The game's cards, if the deck no longer deals them. */
  cards: v.optional(v.object(packedFields)),
});
export type DeckEnvelope = v.InferOutput<typeof deckFormat>;

const resultFormat = v.object({
  kind: v.literal('result'),
  game: dealt,
  deck: v.tuple([id, text]),
  cards: id,
  id,
  ...person,
  ...markFields,
  /** When the name was given, so that a correction outranks it. Format 2 sent none. */
  named: v.optional(date),
  at: date,
  time: measure,
  steps: v.string(),
});
export type ResultEnvelope = v.InferOutput<typeof resultFormat>;

const challengeFormat = v.object({
  kind: v.literal('challenge'),
  game: dealt,
  deck: v.optional(v.tuple([id, text])),
  faces: listOf(v.pipe(v.string(), v.maxLength(100)), 100),
  ...packedFields,
  ...person,
  name: v.optional(text),
  ...markFields,
  pace: listOf(measure, 100),
  score: scoreFormat,
});
export type ChallengeEnvelope = v.InferOutput<typeof challengeFormat>;

const envelopeFormat = v.variant('kind', [deckFormat, resultFormat, challengeFormat]);
export type Envelope = v.InferOutput<typeof envelopeFormat>;

const laterFormat = v.union([
  v.object({ kind: v.pipe(id, v.notValues(['deck', 'result', 'challenge'])) }),
  v.object({
    game: v.pipe(
      v.tuple([id, id]),
      v.check(([game, size]) => !gameById(game)?.sizes.includes(size)),
    ),
  }),
]);

export function checkEnvelope(value: unknown): Envelope {
  const { success, output } = v.safeParse(envelopeFormat, value, { abortEarly: true });
  if (success) return output;
  // Only a later release can have sent a kind, a game or a size that this one lacks.
  throw new Refusal(v.is(laterFormat, value) ? 'newer' : 'altered');
}
