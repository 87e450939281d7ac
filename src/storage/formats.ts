import * as v from 'valibot';
import { LEVELS, MOST_PEOPLE, MOST_SEATS, type Score, type Setup } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import {
  date,
  flag,
  id,
  listOf,
  matching,
  measure,
  mediaId,
  MOST_NAME_UNITS,
  name,
  stored,
  wholeUpTo,
  words,
} from './fields.ts';
import { VERSION } from './version.ts';

/**
 * The shapes of players, games and settings, as they are stored and backed up. docs/developers/data.md describes them.
 */

export { MOST_NAME_UNITS, VERSION };

export const DEAL_CODE = /^[A-Z\d]{1,32}$/;
/** In characters as people count them. */
export const LONGEST_NAME = 24;
/** Far more groups of cards than any table has. */
const MOST_GROUPS = 100;

/** Only a later release can have written a later version, or a game that this one lacks. */
export function isNewer(value: unknown): boolean {
  const { version, game } = Object(value) as Record<string, unknown>;
  return (typeof version === 'number' && version > VERSION) || (v.is(id, game) && !gameById(game));
}

export function isOlder(value: unknown): boolean {
  const { version } = Object(value) as Record<string, unknown>;
  return Number.isInteger(version) && Number(version) >= 1 && Number(version) < VERSION && !isNewer(value);
}

export const playerFormat = stored({
  id,
  name,
  picture: id,
  /** Shown in place of `picture`, but never sent. */
  photo: v.optional(mediaId),
  colour: id,
  hold: measure,
  showClock: v.boolean(),
  showStars: v.boolean(),
  help: v.boolean(),
  /** The ids that this player has had on other devices. */
  aliases: v.array(id),
  gentle: flag,
  largeText: flag,
  saysNames: flag,
  steadyTaps: flag,
  /** For one switch or two. With one, the highlight steps by itself, at this `pace`. */
  scanning: v.optional(v.object({ switches: v.picklist([1, 2]), pace: v.pipe(wholeUpTo(5000), v.minValue(750)) })),
  /** What one tap on Home deals. */
  favourite: v.optional(v.object({ game: id, size: id, deck: id })),
});
export type Player = v.InferOutput<typeof playerFormat>;

const level = v.picklist(LEVELS);

/** A game's further choices. */
export const optionsFormat = v.optional(v.record(id, id));

const SHARED = ['moves', 'points', 'claimTime', 'used', 'chances'];

/** Any further field is one of the game's own measures. */
export const scoreFormat = v.objectWithRest(
  {
    won: v.boolean(),
    stars: wholeUpTo(5),
    time: measure,
    ...Object.fromEntries(SHARED.map((name) => [name, v.optional(measure)])),
    prize: v.optional(id),
  },
  v.optional(measure),
) as v.GenericSchema<Score>;

/** A language, perhaps with its script and region: `Intl` throws at what is no such tag. */
export const languageTag = matching(/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i);

const voice = { lang: v.optional(languageTag), sound: v.optional(mediaId) };

export const sideFormat = v.union([
  v.object({ text: words, ...voice }),
  // A listening card.
  v.object({ text: v.literal(''), ...voice, sound: mediaId }),
  // A built-in picture's name, or `photo:` and a media id.
  v.object({ picture: v.pipe(v.string(), v.maxLength(100)), name: v.optional(words), ...voice }),
]);
export type Side = v.InferOutput<typeof sideFormat>;

export const entryFormat = v.object({ id, sides: v.tuple([sideFormat, sideFormat]), note: v.optional(words) });
export type Entry = v.InferOutput<typeof entryFormat>;

/** What a game keeps of its deck, so that no later edit changes it. A game that uses no deck has neither. */
export const cardFields = {
  /** Decks of pictures, whose twins are alike, share their boards and seen deals. Any other has its own. */
  deck: v.optional(v.object({ id, name, isPictures: flag })),
  /** One for each group of cards. */
  entries: v.optional(listOf(entryFormat, MOST_GROUPS)),
};
export type Cards = v.InferOutput<v.ObjectSchema<typeof cardFields, undefined>>;

/** What a teacher or a friend should know about a game, besides its score. */
export const markFields = { helped: flag, seen: flag, restarted: flag };
export type Marks = v.InferOutput<v.ObjectSchema<typeof markFields, undefined>>;

const purposeFormat = v.variant('kind', [
  v.object({ kind: v.literal('study') }),
  // `name` is what the pupil had typed when it began.
  v.object({ kind: v.literal('sent'), lesson: id, name: v.optional(name) }),
  v.object({
    kind: v.literal('challenge'),
    name: v.optional(name),
    picture: id,
    colour: v.optional(id),
    pace: listOf(measure, MOST_GROUPS),
    score: scoreFormat,
    ...markFields,
  }),
  v.object({ kind: v.literal('moment'), from: measure }),
]);
export type Purpose = v.InferOutput<typeof purposeFormat>;

const playFields = {
  id,
  game: id,
  setup: v.object({
    size: id,
    deal: matching(DEAL_CODE),
    seats: v.array(
      v.object({
        bot: v.optional(v.object({ level, skill: v.optional(v.pipe(v.number(), v.minValue(0))) })),
        helped: flag,
      }),
    ),
    first: wholeUpTo(MOST_PEOPLE - 1),
    hold: measure,
    open: flag,
    team: flag,
    options: optionsFormat,
    groups: v.optional(wholeUpTo(MOST_GROUPS)),
    gameNumber: v.optional(measure),
  }),
  /** For each seat, its player: null for a bot, or for a player who has been removed. */
  players: v.array(v.nullable(id)),
  /** For each seat, whether its player had seen the deal before. */
  practice: v.array(v.boolean()),
  ...cardFields,
  steps: v.string(),
  purpose: v.optional(purposeFormat),
  /** It took the place of a begun game on the same deal. */
  isRestarted: flag,
};

/** A game says which sizes, seats, bots and variants it has. Its rules check the steps, when they are replayed. */
function fitsItsGame(
  id: string,
  { size, seats, first, open, team, options = {} }: Setup,
  perSeat: unknown[][],
): boolean {
  const game = gameById(id);
  return (
    !!game?.sizes.includes(size) &&
    seats.length >= game.seats.least &&
    seats.length <= game.seats.most &&
    first < Math.max(seats.length, 1) &&
    seats.every(({ bot }) => !bot || (game.levels.includes(bot.level) && seats.length <= MOST_SEATS)) &&
    Object.entries(options).every(
      ([key, value]) => Object.hasOwn(game.options ?? {}, key) && game.options![key]!.includes(value),
    ) &&
    (!open || !!game.variants?.includes('open')) &&
    (!team || !!game.variants?.includes('team')) &&
    perSeat.every((list) => list.length === seats.length)
  );
}

export const saveFormat = v.pipe(
  stored({
    ...playFields,
    clock: measure,
    progress: v.tuple([measure, measure]),
    /** Set once the game is over and its result is stored. */
    result: v.optional(id),
    paused: flag,
    /** The running score of rematches: `wins` has one entry for each seat. */
    match: v.optional(v.object({ games: measure, wins: listOf(measure, MOST_PEOPLE) })),
  }),
  v.check(({ game, setup, players, practice }) => fitsItsGame(game, setup, [players, practice])),
);
export type Save = v.InferOutput<typeof saveFormat>;

export const resultFormat = v.pipe(
  stored({
    ...playFields,
    scores: v.array(scoreFormat),
    finishedAt: date,
    /** The local date where it was played. */
    day: matching(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/),
    /** Format 2's Study graded this game's entries, which therefore count as met. */
    wasGraded: flag,
  }),
  v.check(
    ({ game, setup, players, practice, scores }) =>
      !!gameById(game)?.ranking && fitsItsGame(game, setup, [players, practice, scores]),
  ),
);
export type Result = v.InferOutput<typeof resultFormat>;

/** What a save and a result have in common. */
export type Play = Omit<Save, 'clock' | 'progress' | 'result' | 'paused' | 'match'>;

const settingValues = {
  language: v.string(),
  theme: v.picklist(['auto', 'light', 'dark']),
  muted: v.boolean(),
  letterKeys: v.boolean(),
  /** The latest first: the current player leads. */
  recentPlayers: v.array(id),
  deck: id,
  /** Those that were played with, the latest first. */
  recentDecks: v.array(id),
  /** The last choices in each game's set-up. */
  choices: v.record(
    id,
    v.object({ size: id, people: v.array(id), bots: v.array(level), open: flag, team: flag, options: optionsFormat }),
  ),
  switches: v.record(v.string(), v.boolean()),
  /** The grown-ups' lock. Undefined until somebody has chosen. */
  lock: flag,
  /** For each deck, whether its faces' names are shown and spoken, and whether one side is only heard. */
  names: v.record(id, v.object({ shown: v.boolean(), spoken: v.boolean(), byEar: flag })),
  showPace: v.boolean(),
  /** Whether a board shows each player once. */
  bestOnly: v.boolean(),
};
export type Settings = { [Name in keyof typeof settingValues]: v.InferOutput<(typeof settingValues)[Name]> };

export const settingFormat = v.pipe(
  stored({ id: v.picklist(Object.keys(settingValues) as (keyof Settings)[]), value: v.unknown() }),
  v.check((setting) => v.is(settingValues[setting.id], setting.value)),
);
export type Setting = v.InferOutput<typeof settingFormat>;

/** Facts about this device alone, which no backup carries. */
export const noteFormat = stored({ id: matching(/^(latestResult|lastBackup|page\/[\w/-]{1,80})$/), value: v.string() });
export type Note = v.InferOutput<typeof noteFormat>;
