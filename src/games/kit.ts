import type { ComponentChildren, ComponentType } from 'preact';
import type { Face } from '../pictures/pictures.ts';
import type { Portrait } from '../ui/Avatar.tsx';
import type { Action, Actor, Level, Rules, Setup } from './game.ts';

/** The contract between a game and the screens: all that they would otherwise branch on. */

export type Measure = 'won' | 'stars' | 'points' | 'time' | 'moves' | 'claimTime';

export interface Ranking {
  /** A board's order, the weightiest measure first. Stored keys are built from these, so they never change. */
  alone: Measure[];
  together: Measure[];
  /** The measures in which a player has personal bests. */
  bests: Measure[];
}

/** The little that Home and storage need. It is part of the first screen, so the rest comes by `load`. */
export interface Game {
  /** Stored in saves and results. */
  id: string;
  /** The link, after `#/`. */
  path: string;
  name(): string;
  tagline(): string;
  Cover: ComponentType;
  /** The query key for the size, deck or pace, and its values. */
  sizeKey: string;
  sizes: string[];
  defaultSize: string;
  /** Absent for a table with no seats, which has no results. */
  ranking?: Ranking;
  /** Other tables that the game's set-up links to. */
  extras?: Game[];
  load(): Promise<Kit>;
}

export interface Seat extends Portrait {
  name: string;
  bot?: Level;
  helped?: boolean;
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
  /** The game clock. It is no signal: read it to start an animation part of the way through. */
  now(): number;
  /** False if the rules refuse. */
  act(by: Actor, action: Action): boolean;
  /** Home, help, sound, Restart and Pause: five round buttons for the board to place. */
  controls: ComponentChildren;
  /** The running time, or nothing if somebody at the table hides it. */
  clock: ComponentChildren;
  /** The game's own on-or-off settings, kept on the device. */
  switches: Readonly<Record<string, boolean>>;
  setSwitch(name: string, on: boolean): void;
}

export type Sound = 'flip' | 'match' | 'miss' | 'obstacle' | 'call' | 'claim';

export interface GameEvent {
  sound?: Sound;
  /** For screen readers. */
  announce?: string;
  /** For the device's voice. */
  speak?: string;
}

export interface FinishedProps<State> extends Company {
  state: State;
  setup: Setup;
}

/** Cards of one size to cut out, in millimetres. Inside each, 1em is its width. */
export interface Pile {
  width: number;
  height: number;
  cards: ComponentChildren[];
}

/** What one table needs to play a game without the app. */
export interface Paper {
  /** Whether the game's sizes differ on paper. */
  hasSizes: boolean;
  /** The numbered steps of the rules sheet. */
  rules(size: string): string[];
  /** `faces` are as many as the kit's `countFaces` asks for. */
  piles(size: string, faces: Face[]): Pile[];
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
  /** How many faces a deal needs from the chosen deck. Absent if the game uses no deck. */
  countFaces?(size: string): number;
  /** The rules in pictures, for the set-up and the help button. */
  Lesson(): ComponentChildren;
  /** The original, for the credits. */
  credit(): string;
  /** The game's own keys, for the list that `?` opens. P and S belong to the screen. */
  keys(): [key: string, does: string][];
  Board(props: BoardProps<View>): ComponentChildren;
  /** What to sound and say when one view follows another. */
  events(before: View, after: View, company: Company): GameEvent[];
  /** Shown in the end dialog, under the figures. */
  Ending?(props: FinishedProps<State>): ComponentChildren;
  Review?(props: FinishedProps<State>): ComponentChildren;
  /** Shown with a player's progress: the prizes of their wins. */
  Collection?(props: { prizes: string[] }): ComponentChildren;
  /** Absent if the game cannot be printed. */
  loadPaper?(): Promise<Paper>;
}
