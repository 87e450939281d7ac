import * as v from 'valibot';
import { LEVELS, MOST_SEATS, type Score, type Setup } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { flag, id, listOf, matching, measure, MOST_NAME_UNITS, name, stored, wholeUpTo } from './fields.ts';
import { VERSION } from './upgrades.ts';

/**
 * The shapes of stored records, which backups share and docs/data.md describes. This file is part of the first screen,
 * so the formats that the start does not need are beside the code that reads them.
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

export const playerFormat = stored({
  id,
  name,
  picture: id,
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
  /** What one tap on Home deals. */
  favourite: v.optional(v.object({ game: id, size: id, deck: id })),
});
export type Player = v.InferOutput<typeof playerFormat>;

const level = v.picklist(LEVELS);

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
const lang = v.optional(matching(/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i));
/** A built-in picture's name, or `photo:` and a photo's id. */
const face = v.pipe(v.string(), v.maxLength(100));
const side = v.union([v.object({ text: name, lang }), v.object({ picture: face, name: v.optional(name), lang })]);
export type Side = v.InferOutput<typeof side>;

export const entryFormat = v.object({ id, sides: v.tuple([side, side]) });
export type Entry = v.InferOutput<typeof entryFormat>;

/** What a game's cards show. */
export const cardFields = {
  /** One for each group of cards, unless it has `entries`. */
  faces: listOf(face, MOST_GROUPS),
  entries: v.optional(listOf(entryFormat, MOST_GROUPS)),
  /** Only for unlike twins, which have boards and seen deals of their own. */
  deck: v.optional(v.object({ id, name })),
};

const purposeFormat = v.variant('kind', [
  v.object({ kind: v.literal('study') }),
  v.object({ kind: v.literal('sent'), lesson: id }),
  v.object({
    kind: v.literal('challenge'),
    name,
    picture: id,
    colour: v.optional(id),
    pace: listOf(measure, MOST_GROUPS),
    score: scoreFormat,
  }),
  v.object({ kind: v.literal('moment'), from: measure }),
]);
export type Purpose = v.InferOutput<typeof purposeFormat>;

export const playFields = {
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
    first: wholeUpTo(MOST_SEATS - 1),
    hold: measure,
    open: flag,
    team: flag,
  }),
  /** For each seat, its player: null for a bot, or for a player who has been removed. */
  players: v.array(v.nullable(id)),
  /** For each seat, whether its player had seen the deal before. */
  practice: v.array(v.boolean()),
  ...cardFields,
  steps: v.string(),
  purpose: v.optional(purposeFormat),
};

/** A game says which sizes, seats, bots and variants it has. Its rules check the steps, when they are replayed. */
export function fitsItsGame(id: string, { size, seats, first, open, team }: Setup, perSeat: unknown[][]): boolean {
  const game = gameById(id);
  return (
    !!game?.sizes.includes(size) &&
    seats.length >= game.seats.least &&
    seats.length <= game.seats.most &&
    first < Math.max(seats.length, 1) &&
    seats.every(({ bot }) => !bot || game.levels.includes(bot.level)) &&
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
    match: v.optional(v.object({ games: measure, wins: listOf(measure, MOST_SEATS) })),
  }),
  v.check(({ game, setup, players, practice }) => fitsItsGame(game, setup, [players, practice])),
);
export type Save = v.InferOutput<typeof saveFormat>;

export type Result = Play & {
  scores: Score[];
  finishedAt: number;
  /** The local date where it was played. */
  day: string;
};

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
  /** The last choices in each game's set-up. */
  choices: v.record(id, v.object({ size: id, people: v.array(id), bots: v.array(level), open: flag, team: flag })),
  switches: v.record(v.string(), v.boolean()),
  /** The grown-ups' lock. Undefined until somebody has chosen. */
  lock: flag,
  /** For each deck, whether its faces' names are shown and spoken. */
  names: v.record(id, v.object({ shown: v.boolean(), spoken: v.boolean() })),
  showPace: v.boolean(),
};
export type Settings = { [Name in keyof typeof settingValues]: v.InferOutput<(typeof settingValues)[Name]> };

export const settingFormat = v.pipe(
  stored({ id: v.picklist(Object.keys(settingValues) as (keyof Settings)[]), value: v.unknown() }),
  v.check((setting) => v.is(settingValues[setting.id], setting.value)),
);
export type Setting = v.InferOutput<typeof settingFormat>;

export const deckFormat = stored({
  id,
  name,
  photos: v.array(id),
  /** The built-in deck that fills up when there are too few photos. */
  filler: id,
  /** A digest of the deck as it was last received, which tells whether it has been edited here. */
  received: v.optional(id),
});
export type Deck = v.InferOutput<typeof deckFormat>;

export interface Photo extends Pick<Deck, 'version' | 'changedAt' | 'edits' | 'id' | 'name'> {
  image: string;
  /** The picture that `image` was cut from, and where: x, y and side, in its pixels. */
  whole?: string;
  frame?: [number, number, number];
}

/** Facts about this device alone, which no backup carries. */
export const noteFormat = stored({ id: matching(/^(latestResult|lastBackup|page\/[\w/-]{1,64})$/), value: v.string() });
export type Note = v.InferOutput<typeof noteFormat>;
