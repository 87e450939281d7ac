import { counter } from '../../../language/language.ts';
import type { PeopleTexts } from '../people.ts';

const count = counter('es');

export const people: PeopleTexts = {
  bots: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', match: 'Parejo', perfect: 'Perfecto' },
  bot: (level) => `Bot ${level}`,
  someone: 'Alguien',
  whoIsHere: '¿Quién está aquí?',
  addSomeone: 'Alguien más',
  change: (name) => `Editar a ${name}`,
  progressOf: (name) => `Progreso de ${name}`,
  name: 'Nombre',
  nameEmpty: 'Un nombre necesita al menos un carácter.',
  nameTooLong: (most) => `Ese nombre es demasiado largo: ${most} caracteres como máximo.`,
  picture: 'Dibujo',
  colour: 'Color',
  colours: {
    orange: 'naranja',
    green: 'verde',
    blue: 'azul',
    purple: 'morado',
    pink: 'rosa',
    yellow: 'amarillo',
    teal: 'turquesa',
    red: 'rojo',
    grey: 'gris',
  },
  hold: 'Un fallo queda a la vista',
  untilTap: 'Hasta tocar',
  showClock: 'Mostrar el reloj',
  showStars: 'Mostrar las estrellas',
  help: 'Ayuda',
  helpHint: 'Una gemela ya vista se menea; en el bingo, luz y ventaja. Las partidas con ayuda no se clasifican.',
  save: 'Guardar',
  remove: 'Quitar',
  keep: 'Conservar',
  removeTitle: (name) => `¿Quitar a ${name}?`,
  whatGoes: (results, games) =>
    `También se borran ${count(results, 'resultado', 'resultados')} y ${count(games, 'partida', 'partidas')} en curso. Los demás conservan sus resultados.`,
};
