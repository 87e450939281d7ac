import type { ComponentChildren } from 'preact';
import type { Face, Side } from '../pictures/pictures.ts';
import type { Portrait } from '../ui/Avatar.tsx';
import type { Option } from '../ui/Choice.tsx';
import type { CoverArt } from '../ui/Cover.tsx';
import type { IconName } from '../ui/Icon.tsx';
import type { Action, Actor, Level, Luck, Played, Rules, Setup, Step } from './game.ts';
import type { Measure, MeasureKind } from './measures.ts';

/** The contract between a game and the screens: all that they would otherwise branch on. */

export interface Ranking {
  /** A board's order, the weightiest measure first. Stored keys are built from these, so they never change. */
  alone: Measure[];
  together: Measure[];
  /** The measures in which a player has personal bests. */
  bests: Measure[];
  /** Luck picks the winner, so a best needs no win, and a board is one deck's, whatever the company. */
  isWonByLuck?: boolean;
}

/** A step of a game's ladder: beat this bot, or a stronger one, at one of these sizes. The first is the one dealt. */
export interface Rung {
  level: Level;
  sizes: string[];
}

/** A deck that a game adds to the ready-made ones. */
export interface GameDeck {
  name: string;
  entries: { id: string; sides: [{ text: string }, { text: string }] }[];
}

/** The little that Home and storage need, as plain data. It is part of the first screen, so the rest is loaded. */
export interface Game {
  /** Stored in saves and results. */
  id: string;
  /** The link, after `#/`. */
  path: string;
  name(): string;
  tagline(): string;
  cover: CoverArt;
  /** The query key for the size, deck or pace, and its values. */
  sizeKey: string;
  sizes: string[];
  defaultSize: string;
  /** Decks that are played at a size of their own, which no other deck has. */
  deckSizes?: Record<string, string>;
  /** Its further choices: for each query key the values, of which the first is the default. */
  options?: Record<string, readonly string[]>;
  /** For a game that shows one side of each entry on numbered cards: which side. */
  sideOnCards?(setup: Pick<Setup, 'options'>): Side;
  /** With a bot there are never more than `MOST_SEATS`. */
  seats: { least: number; most: number };
  /** The bots that can sit at this table. */
  levels: readonly Level[];
  /** The other ways in which it can be set up. */
  variants?: ('open' | 'team')[];
  /** The game's own measures, by their names in a score. */
  measures?: Record<Measure, MeasureKind>;
  ladder?: Rung[];
  /** Absent for a table with no seats, which has no results. */
  ranking?: Ranking;
  /** Other tables that the game's set-up links to. */
  extras?: Game[];
  loadRules(): Promise<Rules>;
  load(): Promise<Kit>;
  /** By what follows the game's link, as in `#/bingo/card`. */
  pages?: Record<string, () => Promise<GamePage>>;
  loadDeck?(): Promise<GameDeck>;
}

export interface Seat extends Portrait {
  name: string;
  bot?: Level;
  helped?: boolean;
  /** A second press on a card, soon after the first, does nothing. */
  steadyTaps?: boolean;
}

/** Who sits at the table, and the face that each group of cards wears. */
export interface Company {
  seats: Seat[];
  faces: Face[];
}

export interface BoardProps<View> extends Company {
  view: View;
  /** The screen lays its cover over the middle of the table; the board hides what must not be studied. */
  paused: boolean;
  showStars: boolean;
  /** The device cannot be kept awake. */
  mayLock?: boolean;
  /** The game clock. It is no signal: read it to start an animation part of the way through. */
  now(): number;
  /** False if the rules refuse. */
  act(by: Actor, action: Action): boolean;
  /** Makes a face heard once more. */
  say(speech: Speech): void;
  /** Home, help, sound, Restart and Pause: five round buttons for the board to place. */
  controls: ComponentChildren;
  /** The running time, or nothing if somebody at the table hides it. */
  clock: ComponentChildren;
  /** The game's own on-or-off settings, kept on the device. */
  switches: Readonly<Record<string, boolean>>;
  setSwitch(name: string, on: boolean): void;
  /** For a caller whose room plays on numbered cards. */
  handOut?: HandOut;
}

/** How a room gets its cards. */
export interface HandOut {
  code: string;
  gameNumber: number;
  /** Absent if no link can hold these cards. */
  phoneLink?: string;
  /** Keeps the cards as they are, whatever becomes of their deck. */
  keep(): void;
  print(): void;
}

export type Sound = 'flip' | 'match' | 'miss' | 'obstacle' | 'call' | 'claim';

export interface Speech {
  /** For the device's voice. */
  speak?: string;
  /** The language of what is spoken, if not the app's. */
  lang?: string;
  /** The media id of a recording, which is played in its place. */
  recording?: string;
}

export interface GameEvent extends Speech {
  sound?: Sound;
  /** For screen readers. */
  announce?: string;
}

export interface FinishedProps<State> extends Company {
  state: State;
  setup: Setup;
}

/** A finished game with how it went, step by step. */
export interface ReviewProps<State> extends FinishedProps<State> {
  steps: readonly Step[];
  /** What the session gave the bots. */
  luck: Luck;
  /** Plays the game again, as practice, from after so many of its steps. */
  onPlayFrom?(steps: number): void;
}

/** One thing to try next time, and the move that it is drawn from. */
export interface Tip {
  text: string;
  move: number;
}

/** A screen of a game's own that is no table. */
export interface GamePage {
  title(): string;
  Content(props: PageProps): ComponentChildren;
}

export interface PageProps {
  /** One short text that stays on this device. */
  kept: string | undefined;
  keep(text: string): void;
  query: URLSearchParams;
  /** The deal that the link names, in a game with numbered cards. */
  dealt?: Dealt;
}

/** What numbered cards are drawn from. */
export interface Dealt {
  setup: Pick<Setup, 'size' | 'deal' | 'options' | 'groups'>;
  faces: Face[];
}

/** Cards of one size to cut out, in millimetres. Inside each, 1em is its width, and `--mm` a millimetre that grows with it. */
export interface Pile {
  width: number;
  height: number;
  cards: ComponentChildren[];
  /** How many times larger it is printed. */
  scale?: number;
}

/** What one table needs to play a game without the app. */
export interface Paper {
  /** Whether the game's sizes differ on paper. */
  hasSizes: boolean;
  /** The numbered steps of the rules sheet. */
  rules(size: string): string[];
  /** `faces` are as many as the rules' `countFaces` asks for. */
  piles(size: string, faces: Face[]): Pile[];
  /** The game with nothing to cut out: a card for each player, and a worksheet of one page. */
  pencil?: { pile(players: number): Pile; Worksheet(): ComponentChildren };
}

/** Numbered cards, one for each player of a room. */
export interface CardSetPaper {
  mostCards: number;
  pile(dealt: Dealt, cards: number, perPage: 1 | 2 | 4): Pile;
}

/** One of a game's further choices, as the set-up shows it. */
export interface OptionRow {
  key: string;
  title: string;
  values: Option<string>[];
}

/** An on-or-off setting of a game's own, which its board finds among its `switches`. */
export interface DeviceSwitch {
  name: string;
  icon: IconName;
  label: string;
}

/** A game's screens and texts. Components are declared as methods, so that any game's kit is a `Kit`. */
export interface Kit<State = unknown, View = unknown> {
  rules: Rules<State, View>;
  /** Whether the players choose who starts. */
  hasTurns: boolean;
  /** The set-up's heading over the sizes. */
  sizeTitle(): string;
  sizeName(size: string): string;
  SizePicture(props: { size: string }): ComponentChildren;
  /** Those that matter with this deck. `example` is one of its entries, if their sides differ. */
  optionRows?(example: Face | undefined): OptionRow[];
  /** Those that the set-up offers. */
  switches?(): DeviceSwitch[];
  /** The rules in pictures, for the set-up and the help button. */
  Lesson(props: Partial<Setup>): ComponentChildren;
  /** The original, for the credits. */
  credit(): string;
  /** The game's own keys, for the list that `?` opens. P and S belong to the screen. */
  keys(): [key: string, does: string][];
  Board(props: BoardProps<View>): ComponentChildren;
  /** What to sound and say when one view follows another. */
  events(before: View, after: View, company: Company): GameEvent[];
  /** Shown in the end dialog, under the figures. */
  Ending?(props: FinishedProps<State>): ComponentChildren;
  Review?(props: ReviewProps<State>): ComponentChildren;
  tip?(finished: ReviewProps<State>, signal: AbortSignal): Promise<Tip | undefined>;
  /** Shown with a player's progress, latest game first. Games that give the same component share it, and their games. */
  Memory?(props: { games: (Played<State> & { finishedAt: number })[] }): ComponentChildren;
  /** Shown with a player's progress: the prizes of their wins. */
  Collection?(props: { prizes: string[] }): ComponentChildren;
  /** Absent if the game cannot be printed. */
  loadPaper?(): Promise<Paper | CardSetPaper>;
}
