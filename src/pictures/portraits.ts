import type { PictureName } from './decks.ts';

/** The pictures that a player can wear, in the order that new players get them. */
// prettier-ignore
export const PORTRAITS: readonly PictureName[] = [
  'fox', 'frog', 'owl', 'bear', 'penguin', 'turtle', 'octopus', 'butterfly', 'elephant', 'rabbit', 'honeybee', 'flamingo',
];
