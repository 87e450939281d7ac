import type { Action } from '../../game.ts';
import type { MemoryRules } from '../rules.ts';

/** What the coach needs to know of one game. */
export interface CoachedGame {
  rules: MemoryRules;
  /** By the number of cards taken at once. */
  points: readonly number[];
  /** The action that goes on to one more card, if the game ever offers the choice. */
  risk?: Action;
}
