import { counter } from '../../../language/language.ts';
import type { BearCoverTexts } from './cover.ts';
import type { BearPlayTexts } from './play.ts';

const count = counter('es');

export const bearCover: BearCoverTexts = {
  name: 'Bear in Mind',
  tagline: 'Toma los puntos o arriesga una carta más.',
};

export const bearPlay: BearPlayTexts = {
  sizeTitle: '¿Cuántas cartas?',
  decks: { small: 'Pequeña', full: 'Completa' },
  setOf: (face, size) => `${face}, grupo de ${size}`,
  obstacle: (face) => `${face}, obstáculo`,
  taken: (face) => `${face}, tomada`,
  out: (face) => `${face}, fuera`,
  take: 'Tomar',
  takeFor: (points) => `${count(points, 'punto', 'puntos')} ya`,
  risk: 'Arriesgar',
  riskFor: (points) => `por ${count(points, 'punto', 'puntos')}`,
  riskForEven: (points, most) => `por ${points}, o hasta ${most}`,
  takeKey: 'Tomar los puntos',
  riskKey: 'Arriesgar una carta más',
  choose: (points) => `¿Tomar ${count(points, 'punto', 'puntos')} o arriesgar una carta más?`,
  risks: (name) => `${name} arriesga una carta más.`,
  hitObstacle: 'Un obstáculo termina el turno.',
  obstacleHint: 'Una carta sin gemela es un obstáculo. Destaparla termina tu turno.',
  lessonSets: 'Destapa dos iguales. Los círculos dicen cuántas hay.',
  lessonTake: 'Toma dos iguales por 2 puntos…',
  lessonRisk: '…o arriesga una carta más. Tres dan 5 y cuatro dan 10, pero un fallo no da nada.',
  credit: 'Bear in Mind lo inventaron Alexander y Tim Sulim (soulim/bearinmind).',
};
