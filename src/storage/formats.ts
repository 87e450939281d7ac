import * as v from 'valibot';
import { LEVELS, MOST_SEATS, type Score, type Setup } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { LAST_DATE, upgraded, VERSION } from './upgrades.ts';

/** The shape of each stored record, which backups share. docs/data.md describes them. */

export { VERSION };

/** The largest measure that the index keys have room for. */
export const LARGEST_MEASURE = 9_999_999_999;

const wholeUpTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));

export const DEAL_CODE = /^[A-Z\d]{1,32}$/;
/** A name is at most 24 characters as people count them, each of which may take many code units. */
export const LONGEST_NAME = 24;
export const MOST_NAME_UNITS = 1000;

const id = matching(/^[\w-]{1,64}$/);
const name = v.pipe(v.string(), v.minLength(1), v.maxLength(MOST_NAME_UNITS));
const date = wholeUpTo(LAST_DATE);
const measure = wholeUpTo(LARGEST_MEASURE);
const record = { version: v.literal(VERSION), changedAt: date };

type Stored<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<typeof record & Entries, undefined>>;

/** A record of any format so far, read as today's. */
function stored<Entries extends v.ObjectEntries>(entries: Entries): v.GenericSchema<unknown, Stored<Entries>> {
  return v.pipe(v.unknown(), v.transform(upgraded), v.object({ ...record, ...entries }));
}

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
});
export type Player = v.InferOutput<typeof playerFormat>;

const level = v.picklist(LEVELS);

const play = {
  id,
  game: id,
  setup: v.object({
    size: id,
    deal: matching(DEAL_CODE),
    seats: v.array(
      v.object({
        bot: v.optional(v.object({ level, skill: v.optional(v.pipe(v.number(), v.minValue(0))) })),
        helped: v.optional(v.boolean()),
      }),
    ),
    first: wholeUpTo(MOST_SEATS - 1),
    hold: measure,
  }),
  /** For each seat, its player: null for a bot, or for a player who has been removed. */
  players: v.array(v.nullable(id)),
  /** For each seat, whether its player had seen the deal before. */
  practice: v.array(v.boolean()),
  /** For each group of cards, a built-in picture's name or `photo:` and a photo's id. */
  faces: v.array(v.string()),
  steps: v.string(),
};

/** A game says which sizes, seats and bots it has. Its rules check the steps, when they are replayed. */
function fitsItsGame(id: string, { size, seats, first }: Setup, perSeat: unknown[][]): boolean {
  const game = gameById(id);
  return (
    !!game?.sizes.includes(size) &&
    seats.length >= game.seats.least &&
    seats.length <= game.seats.most &&
    first < Math.max(seats.length, 1) &&
    seats.every(({ bot }) => !bot || game.levels.includes(bot.level)) &&
    perSeat.every((list) => list.length === seats.length)
  );
}

export const saveFormat = v.pipe(
  stored({
    ...play,
    clock: measure,
    progress: v.tuple([measure, measure]),
    /** Set once the game is over and its result is stored. */
    result: v.optional(id),
  }),
  v.check(({ game, setup, players, practice }) => fitsItsGame(game, setup, [players, practice])),
);
export type Save = v.InferOutput<typeof saveFormat>;

const SHARED = ['moves', 'points', 'claimTime', 'used', 'chances'];

/** Any further field is one of the game's own measures. */
const scoreFormat = v.objectWithRest(
  {
    won: v.boolean(),
    stars: wholeUpTo(5),
    time: measure,
    ...Object.fromEntries(SHARED.map((name) => [name, v.optional(measure)])),
    prize: v.optional(id),
  },
  v.optional(measure),
) as v.GenericSchema<Score>;

export const resultFormat = v.pipe(
  stored({
    ...play,
    scores: v.array(scoreFormat),
    finishedAt: date,
    /** The local date where it was played. */
    day: matching(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/),
  }),
  v.check(
    ({ game, setup, players, practice, scores }) =>
      !!gameById(game)?.ranking && fitsItsGame(game, setup, [players, practice, scores]),
  ),
);
export type Result = v.InferOutput<typeof resultFormat>;

/** What a save and a result have in common. */
export type Play = Omit<Save, 'clock' | 'progress' | 'result'>;

const settingValues = {
  language: v.string(),
  theme: v.picklist(['auto', 'light', 'dark']),
  muted: v.boolean(),
  letterKeys: v.boolean(),
  /** The latest first: the current player leads. */
  recentPlayers: v.array(id),
  deck: id,
  /** The last choices in each game's set-up. */
  choices: v.record(id, v.object({ size: id, people: v.array(id), bots: v.array(level) })),
  switches: v.record(v.string(), v.boolean()),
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
});
export type Deck = v.InferOutput<typeof deckFormat>;

export const photoFormat = stored({ id, name, image: matching(/^data:image\/jpeg;base64,[\w+/]+=*$/) });
export type Photo = v.InferOutput<typeof photoFormat>;

/** Facts about this device alone, which no backup carries. */
export const noteFormat = stored({ id: v.picklist(['latestResult', 'lastBackup']), value: v.string() });
export type Note = v.InferOutput<typeof noteFormat>;
