import type { PictureName } from './decks.ts';

/** The pictures that a player can wear, in the order that new players get them. */
// prettier-ignore
export const PORTRAITS: readonly PictureName[] = [
  'fox', 'frog', 'owl', 'bear', 'penguin', 'turtle', 'octopus', 'butterfly', 'elephant', 'rabbit', 'honeybee', 'flamingo',
];

/** The colours around them, by the names that players are stored with. */
export const COLOURS = {
  orange: '#f0823c',
  green: '#58b048',
  blue: '#4696ec',
  purple: '#a274e0',
  pink: '#ee6fa8',
  yellow: '#e8b820',
  teal: '#22b0a8',
  red: '#e04a44',
  grey: '#8e9bab',
};
