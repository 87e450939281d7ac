/** The contract between a game's pure rules and the session that runs them. */

export const LEVELS = ['easy', 'medium', 'hard', 'match', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

/** At a table with a bot, and at one of people alone. */
export const MOST_SEATS = 6;
export const MOST_PEOPLE = 12;

/** The hold that lasts until somebody taps. Every other hold is its length in milliseconds. */
export const UNTIL_TAP = 0;

/** A seat's index, or the table: its own steps, and the buttons that belong to nobody. */
export type Actor = number | 'table';

/** A number such as a card's index, or any text. Stored in saves and results, so never renamed. */
export type Action = number | string;

/** An action that was played. `at` is on the game clock, in milliseconds, as all times here are. */
export interface Step {
  at: number;
  by: Actor;
  action: Action;
}

export interface Due {
  at: number;
  action: Action;
}

export interface Bot {
  level: Level;
  /** What `fit` gave a `match` bot at the deal. Absent until its people have results. */
  skill?: number;
}

export interface SeatSetup {
  bot?: Bot;
  helped?: boolean;
}

/** All that is fixed at the deal. With the steps, it is the whole game. */
export interface Setup {
  /** The size, deck or pace, as its query value. */
  size: string;
  /** The deal code, in capitals. */
  deal: string;
  seats: SeatSetup[];
  first: number;
  hold: number;
  /** Every card lies face up. */
  open?: boolean;
  /** All seats play as one team. */
  team?: boolean;
  /** The game's further choices, by their query keys. One that is left out has its default. */
  options?: Record<string, string>;
  /** How many groups the deck gave, in a game that takes as many as there are. */
  groups?: number;
  /** 1, 2, … for the games that one set of handed-out cards serves. */
  gameNumber?: number;
}

/** A number in [0, 1), always the same for the same key. */
export type Luck = (key: string | number) => number;

/** How one seat did. A game's own measures are further fields, each a whole number. */
export interface Score {
  won: boolean;
  stars: number;
  time: number;
  moves?: number;
  points?: number;
  /** Mean time to claim. */
  claimTime?: number;
  /** Recall is `used` out of `chances`. */
  used?: number;
  chances?: number;
  /** What the win adds to the player's collection. */
  prize?: string;
}

/** A person's seat in a finished game. */
export interface Played<State> {
  state: State;
  seat: number;
}

/** A view with a deal code or a seed anywhere in it does not fit this, since all that is hidden follows from either. */
export type WithoutSecrets<View> = View extends { deal: string } | { seed: string }
  ? never
  : { [Key in keyof View]: View[Key] extends object ? WithoutSecrets<View[Key]> : View[Key] };

export interface Rules<State = unknown, View = unknown> {
  deal(setup: Setup): State;
  /** Null: not allowed now. Never changes `state`. */
  play(state: State, step: Step): State | null;
  /** Only what the table has been shown. */
  view(state: State): View & WithoutSecrets<View>;
  /** Every action that a person could try, allowed just now or not. The contract test plays with these. */
  actions(view: View): Action[];
  /** The table's own next step: turn a miss back, call a quark. */
  due(state: State): Due | null;
  /** What this bot does next, and when; null if nothing. */
  bot(view: View, seat: number, bot: Bot, luck: Luck): Due | null;
  /** Slow thinking, done elsewhere. `bot` is asked only once it has ended. Nothing if none is needed. */
  consult?(view: View, seat: number, bot: Bot): Promise<void> | undefined;
  /** Frees what `consult` has built up. */
  release?(): void;
  /** How many faces a deal needs from the chosen deck. Absent if the game uses no deck. */
  countFaces?(size: string): number;
  /** How few will do, if the deck has no more. */
  leastFaces?(size: string): number;
  /** For each move, the groups of its first and its second card. A game with open cards has it. */
  attempts?(state: State): [first: number, second: number][];
  /** A `match` bot's skill, from the recent games of each person at the table. */
  fit(people: Played<State>[][]): number | undefined;
  /** Whether the clock runs at once on coming back, without waiting for a tap. */
  isUnderWay(state: State): boolean;
  /** The time to show when the game clock reads `now`. */
  elapsed(state: State, now: number): number;
  /** How far along the game is, as in "5 of 8". */
  progress(state: State): [done: number, of: number];
  /** A score for each seat, once the game is over. */
  outcome(state: State): Score[] | null;
}

/** The table's action when play is interrupted. Rules that do not care refuse it. */
export const PAUSE = 'pause';
