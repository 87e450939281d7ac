import { texts } from '../../language/texts.ts';
import type { BuiltInDeck, PictureName } from '../decks.ts';
import { translations } from './translations.ts';

export interface NameTexts {
  decks: Record<BuiltInDeck, string>;
  pictures: Record<PictureName, string>;
}

const english: NameTexts = {
  decks: { animals: 'Animals', food: 'Food', vehicles: 'Things that go' },
  pictures: {
    fox: 'fox',
    bear: 'bear',
    elephant: 'elephant',
    giraffe: 'giraffe',
    turtle: 'turtle',
    octopus: 'octopus',
    crab: 'crab',
    butterfly: 'butterfly',
    snail: 'snail',
    'spouting-whale': 'whale',
    flamingo: 'flamingo',
    penguin: 'penguin',
    owl: 'owl',
    'tropical-fish': 'fish',
    rabbit: 'rabbit',
    snake: 'snake',
    honeybee: 'bee',
    hedgehog: 'hedgehog',
    frog: 'frog',
    'red-apple': 'apple',
    banana: 'banana',
    grapes: 'grapes',
    watermelon: 'watermelon',
    strawberry: 'strawberry',
    cherries: 'cherries',
    pineapple: 'pineapple',
    carrot: 'carrot',
    'ear-of-corn': 'corn',
    broccoli: 'broccoli',
    mushroom: 'mushroom',
    pizza: 'pizza',
    pretzel: 'pretzel',
    'cheese-wedge': 'cheese',
    'soft-ice-cream': 'ice cream',
    doughnut: 'doughnut',
    lollipop: 'lollipop',
    croissant: 'croissant',
    automobile: 'car',
    bus: 'bus',
    'fire-engine': 'fire engine',
    tractor: 'tractor',
    bicycle: 'bicycle',
    locomotive: 'train',
    airplane: 'plane',
    helicopter: 'helicopter',
    rocket: 'rocket',
    sailboat: 'sailing boat',
    ship: 'ship',
    'flying-saucer': 'flying saucer',
    'kick-scooter': 'scooter',
    'motor-scooter': 'moped',
    canoe: 'canoe',
    parachute: 'parachute',
    'roller-skate': 'roller skate',
    'aerial-tramway': 'cable car',
  },
};

export const t = texts('names', english, translations);
