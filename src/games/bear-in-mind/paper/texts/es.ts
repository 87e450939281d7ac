import type { BearPaperTexts } from './paper.ts';

export const bearPaper: BearPaperTexts = {
  rules: [
    'Baraja las cartas y ponlas boca abajo en filas. Los puntos de una carta dicen cuántas iguales hay.',
    'En tu turno, da la vuelta a dos cartas. Si son distintas, déjalas boca abajo y le toca al siguiente.',
    'Si son iguales y no quedan más como ellas en la mesa, tómalas y vuelve a jugar.',
    'Si quedan más, elige. Tomar: quédate las cartas destapadas y vuelve a jugar. Arriesgar: destapa otra. Si es igual, sigue del mismo modo; si no, se tapan todas y acaba tu turno.',
    'Las cartas tomadas a la vez puntúan: dos valen 2 puntos; tres, 5; cuatro, 10. Guárdalas en montones separados, boca arriba.',
    'Una carta que se queda sin pareja es un obstáculo. Si la destapas, sale del juego, tus otras cartas se tapan y acaba tu turno.',
    'La partida termina cuando no queda nada más que obstáculos. Gana quien tenga más puntos.',
  ],
};
