import { msg } from '@lingui/core/macro';
import type { Language } from '../language/language.ts';
import { loadTexts } from '../language/texts.ts';
import type { PictureName } from './decks.ts';

/** As a learner should meet them: in German, say, with the article. */
const WORDS = {
  fox: msg({ context: 'word to learn', message: 'fox' }),
  bear: msg({ context: 'word to learn', message: 'bear' }),
  elephant: msg({ context: 'word to learn', message: 'elephant' }),
  giraffe: msg({ context: 'word to learn', message: 'giraffe' }),
  turtle: msg({ context: 'word to learn', message: 'turtle' }),
  octopus: msg({ context: 'word to learn', message: 'octopus' }),
  crab: msg({ context: 'word to learn', message: 'crab' }),
  butterfly: msg({ context: 'word to learn', message: 'butterfly' }),
  snail: msg({ context: 'word to learn', message: 'snail' }),
  'spouting-whale': msg({ context: 'word to learn', message: 'whale' }),
  flamingo: msg({ context: 'word to learn', message: 'flamingo' }),
  penguin: msg({ context: 'word to learn', message: 'penguin' }),
  owl: msg({ context: 'word to learn', message: 'owl' }),
  'tropical-fish': msg({ context: 'word to learn', message: 'fish' }),
  rabbit: msg({ context: 'word to learn', message: 'rabbit' }),
  snake: msg({ context: 'word to learn', message: 'snake' }),
  honeybee: msg({ context: 'word to learn', message: 'bee' }),
  hedgehog: msg({ context: 'word to learn', message: 'hedgehog' }),
  frog: msg({ context: 'word to learn', message: 'frog' }),
  'red-apple': msg({ context: 'word to learn', message: 'apple' }),
  banana: msg({ context: 'word to learn', message: 'banana' }),
  grapes: msg({ context: 'word to learn', message: 'grapes' }),
  watermelon: msg({ context: 'word to learn', message: 'watermelon' }),
  strawberry: msg({ context: 'word to learn', message: 'strawberry' }),
  cherries: msg({ context: 'word to learn', message: 'cherries' }),
  pineapple: msg({ context: 'word to learn', message: 'pineapple' }),
  carrot: msg({ context: 'word to learn', message: 'carrot' }),
  'ear-of-corn': msg({ context: 'word to learn', message: 'corn' }),
  broccoli: msg({ context: 'word to learn', message: 'broccoli' }),
  mushroom: msg({ context: 'word to learn', message: 'mushroom' }),
  pizza: msg({ context: 'word to learn', message: 'pizza' }),
  pretzel: msg({ context: 'word to learn', message: 'pretzel' }),
  'cheese-wedge': msg({ context: 'word to learn', message: 'cheese' }),
  'soft-ice-cream': msg({ context: 'word to learn', message: 'ice cream' }),
  doughnut: msg({ context: 'word to learn', message: 'doughnut' }),
  lollipop: msg({ context: 'word to learn', message: 'lollipop' }),
  croissant: msg({ context: 'word to learn', message: 'croissant' }),
  automobile: msg({ context: 'word to learn', message: 'car' }),
  bus: msg({ context: 'word to learn', message: 'bus' }),
  'fire-engine': msg({ context: 'word to learn', message: 'fire engine' }),
  tractor: msg({ context: 'word to learn', message: 'tractor' }),
  bicycle: msg({ context: 'word to learn', message: 'bicycle' }),
  locomotive: msg({ context: 'word to learn', message: 'train' }),
  airplane: msg({ context: 'word to learn', message: 'plane' }),
  helicopter: msg({ context: 'word to learn', message: 'helicopter' }),
  rocket: msg({ context: 'word to learn', message: 'rocket' }),
  sailboat: msg({ context: 'word to learn', message: 'sailing boat' }),
  ship: msg({ context: 'word to learn', message: 'ship' }),
  'flying-saucer': msg({ context: 'word to learn', message: 'flying saucer' }),
  'kick-scooter': msg({ context: 'word to learn', message: 'scooter' }),
  'motor-scooter': msg({ context: 'word to learn', message: 'moped' }),
  canoe: msg({ context: 'word to learn', message: 'canoe' }),
  parachute: msg({ context: 'word to learn', message: 'parachute' }),
  'roller-skate': msg({ context: 'word to learn', message: 'roller skate' }),
  'aerial-tramway': msg({ context: 'word to learn', message: 'cable car' }),
};

/** Each picture's everyday word in any of the app's languages, whichever is on screen. */
export async function loadFaceWords(language: Language): Promise<Record<PictureName, string>> {
  const texts = await loadTexts(language);
  const words = Object.entries(WORDS).map(([picture, word]) => [picture, texts._(word)]);
  return Object.fromEntries(words) as Record<PictureName, string>;
}
