import { counter } from '../../../language/language.ts';
import type { MemoryReviewTexts } from './review.ts';
import type { MemoryTableTexts } from './table.ts';

const count = counter('es');

export const memoryTable: MemoryTableTexts = {
  cards: 'Cartas',
  card: (number, shows) => `Carta ${number}, ${shows}`,
  faceDown: 'boca abajo',
  place: (row, column) => `fila ${row}, columna ${column}`,
  movesLabel: (moves) => (moves === 1 ? 'jugada' : 'jugadas'),
  pointsLabel: (points) => (points === 1 ? 'punto' : 'puntos'),
  tapToGoOn: 'Toca donde quieras para seguir',
  arrowKeys: 'Ir de carta en carta',
  turnKey: 'Destapar una carta',
  enterOrSpace: 'Intro, Espacio',
  turned: (name, card) => `${name} destapa: ${card}.`,
  matched: (name, points) => `¡Acierto! ${name} tiene ${count(points, 'punto', 'puntos')}.`,
  missed: 'No son iguales.',
  turnOf: (name) => `Turno de ${name}.`,
};

export const memoryReview: MemoryReviewTexts = {
  recall: 'Memoria',
  chances: (used, chances) => `Aprovechadas: ${used} de ${count(chances, 'ocasión', 'ocasiones')}`,
  recallIs:
    'Una ocasión es un acierto seguro con las cartas ya vistas. La memoria es la parte de las ocasiones que se aprovecha.',
  perfect: (moves) => `A solas, una memoria perfecta necesita ${count(moves, 'jugada', 'jugadas')} en este reparto.`,
  moves: 'Jugadas',
  marks: { used: 'aprovechada', slip: 'despiste', lucky: 'suerte', none: 'sin ocasión' },
  move: (number, mark) => `Jugada ${number}: ${mark}`,
  earlier: 'Jugada anterior',
  later: 'Jugada siguiente',
  used: (name) => `${name} recordó dónde estaba.`,
  lucky: (name) => `${name} acertó por suerte.`,
  none: (name) => `${name} no tenía ningún acierto que recordar.`,
  slip: (face, card, move) => `La carta ${card}, ${face}, se vio en la jugada ${move}.`,
  seenIn: (move) => `jugada ${move}`,
  gone: 'retirada',
};
