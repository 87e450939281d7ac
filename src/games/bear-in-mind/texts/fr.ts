import { counter } from '../../../language/language.ts';
import type { BearCoverTexts } from './cover.ts';
import type { BearPlayTexts } from './play.ts';

const count = counter('fr');

export const bearCover: BearCoverTexts = {
  name: 'Bear in Mind',
  tagline: 'Prends les points, ou risque une carte de plus.',
};

export const bearPlay: BearPlayTexts = {
  sizeTitle: 'Combien de cartes ?',
  decks: { small: 'Petit', full: 'Complet' },
  setOf: (face, size) => `${face}, série de ${size}`,
  obstacle: (face) => `${face}, obstacle`,
  taken: (face) => `${face}, prise`,
  out: (face) => `${face}, écartée`,
  take: 'Prendre',
  takeFor: (points) => `${count(points, 'point', 'points')} de suite`,
  risk: 'Risquer',
  riskFor: (points) => `pour ${count(points, 'point', 'points')}`,
  riskForEven: (points, most) => `pour ${points}, voire ${most}`,
  takeKey: 'Prendre les points',
  riskKey: 'Risquer une carte de plus',
  choose: (points) => `Prendre ${count(points, 'point', 'points')}, ou risquer une carte de plus ?`,
  risks: (name) => `${name} risque une carte de plus.`,
  hitObstacle: 'Un obstacle met fin au tour.',
  obstacleHint: 'Une carte sans jumelle est un obstacle. Elle met fin à ton tour.',
  lessonSets: 'Retourne deux cartes pareilles. Les ronds disent combien il y en a.',
  lessonTake: 'Prends-en deux pour 2 points…',
  lessonRisk: '…ou risque une carte de plus. Trois valent 5 et quatre valent 10, mais un raté ne vaut rien.',
  credit: 'Bear in Mind a été inventé par Alexander et Tim Sulim (soulim/bearinmind).',
};
