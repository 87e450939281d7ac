import { counter } from '../../../language/language.ts';
import type { PrintTexts } from './print.ts';

const count = counter('es');

export const print: PrintTexts = {
  game: 'Juego',
  otherPictures: 'Otros dibujos',
  who: '¿Para quién?',
  family: 'Una familia',
  class: 'Una clase',
  classSize: '¿Cuántos juegan?',
  badClassSize: (most) => `Escribe un número entero del 1 al ${most}.`,
  paper: 'Papel',
  summary: (sets, seats, pages) =>
    `${count(sets, 'lote', 'lotes')} para un máximo de ${seats} personas${sets > 1 ? ' cada uno' : ''}: ${count(pages, 'página', 'páginas')}.`,
  print: 'Imprimir',
  tip: 'Imprime a una cara en papel grueso, para que no se transparente.',
  preview: 'Vista previa',
  cut: 'Recorta por las líneas.',
  set: (number) => `Lote ${number}`,
  name: 'Nombre',
  round: (number) => `Partida ${number}`,
};
