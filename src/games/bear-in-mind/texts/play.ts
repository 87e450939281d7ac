import { counter } from '../../../language/language.ts';
import { texts } from '../../../language/texts.ts';
import { translations } from './translations.ts';

const count = counter('en');

const english = {
  sizeTitle: 'How many cards?',
  decks: { small: 'Small', full: 'Full' },
  setOf: (face: string, size: number) => `${face}, set of ${size}`,
  obstacle: (face: string) => `${face}, obstacle`,
  taken: (face: string) => `${face}, taken`,
  out: (face: string) => `${face}, out`,
  take: 'Take',
  takeFor: (points: number) => `${count(points, 'point', 'points')} now`,
  risk: 'Risk',
  riskFor: (points: number) => `for ${count(points, 'point', 'points')}`,
  riskForEven: (points: number, most: number) => `for ${points}, or even ${most}`,
  takeKey: 'Take the points',
  riskKey: 'Risk one more card',
  choose: (points: number) => `Take ${count(points, 'point', 'points')}, or risk one more card?`,
  risks: (name: string) => `${name} risks one more card.`,
  hitObstacle: 'An obstacle ends the turn.',
  obstacleHint: 'A card with no twin left is an obstacle. Turning it ends your turn.',
  lessonSets: 'Turn two alike. The dots show how many there are.',
  lessonTake: 'Take two alike for 2 points…',
  lessonRisk: '…or risk one more card. Three score 5 and four score 10, but a miss scores nothing.',
  credit: 'Bear in Mind was invented by Alexander and Tim Sulim (soulim/bearinmind).',
};

export type BearPlayTexts = typeof english;
export const t = texts('bearPlay', english, translations);
