/**
 * The built-in decks, as names of Noto Emoji pictures.
 * A deal code picks its faces from these lists, so they keep their contents and order for ever.
 */
// prettier-ignore
export const DECKS = {
  animals: [
    'fox', 'bear', 'elephant', 'giraffe', 'turtle', 'octopus', 'crab', 'butterfly', 'snail',
    'spouting-whale', 'flamingo', 'penguin', 'owl', 'tropical-fish', 'rabbit', 'snake', 'honeybee', 'hedgehog',
  ],
  food: [
    'red-apple', 'banana', 'grapes', 'watermelon', 'strawberry', 'cherries', 'pineapple', 'carrot', 'ear-of-corn',
    'broccoli', 'mushroom', 'pizza', 'pretzel', 'cheese-wedge', 'soft-ice-cream', 'doughnut', 'lollipop', 'croissant',
  ],
  vehicles: [
    'automobile', 'bus', 'fire-engine', 'tractor', 'bicycle', 'locomotive', 'airplane', 'helicopter', 'rocket',
    'sailboat', 'ship', 'flying-saucer', 'kick-scooter', 'motor-scooter', 'canoe', 'parachute', 'roller-skate',
    'aerial-tramway',
  ],
} as const;

export type BuiltInDeck = keyof typeof DECKS;
export type PictureName = (typeof DECKS)[BuiltInDeck][number] | 'frog';
