import type { PairsPaperTexts } from './paper.ts';

export const pairsPaper: PairsPaperTexts = {
  layOut: (rows, columns) =>
    `Baraja las cartas y ponlas boca abajo en ${rows} filas de ${columns}. Empieza quien sea más joven.`,
  rules: [
    'En tu turno, da la vuelta a dos cartas para que todos las vean.',
    '¿Son iguales? Quédate la pareja y vuelve a jugar.',
    '¿No lo son? Déjalas boca abajo donde estaban. Le toca al siguiente.',
    'Cuando no queden cartas, gana quien tenga más parejas. Si hay empate, se comparte la victoria.',
    '¿Juegas a solas? Cuenta tus jugadas e intenta hacer menos la próxima vez.',
  ],
};
