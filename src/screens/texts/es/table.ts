import { counter } from '../../../language/language.ts';
import type { TableTexts } from '../table.ts';

const count = counter('es');

export const table: TableTexts = {
  help: 'Ayuda',
  mute: 'Silenciar',
  restart: 'Reiniciar',
  pause: 'Pausa',
  paused: 'En pausa',
  resume: 'Seguir',
  restartTitle: '¿Repartir de nuevo?',
  restartLoses: 'Esta partida termina sin resultado.',
  startOver: 'Empezar de nuevo',
  keepPlaying: 'Seguir jugando',
  keys: 'Teclas',
  pauseKey: 'Pausar o seguir',
  helpKey: 'Esta lista',
  elsewhere: 'Esta partida está abierta en otra ventana.',
  takeOver: 'Seguir aquí',
  begins: (name) => `Empieza ${name}.`,

  wellDone: (name) => `¡Muy bien, ${name}!`,
  newBest: (name) => `¡Nuevo récord, ${name}!`,
  wins: (name) => `Gana ${name}. ¡Muy bien!`,
  botWins: (name) => `Gana ${name}. ¡Buena partida!`,
  shareTheWin: (names) => `¡${names} comparten la victoria!`,
  playAgain: 'Jugar otra vez',
  review: 'Repaso',
  place: (place, of) => `Puesto ${place} de ${of}`,
  firstOnBoard: 'El primer resultado de esta tabla',
  practice: 'Práctica: este reparto ya se había visto',
  helped: 'Con ayuda, así que sin puesto',
  gains: {
    time: (seconds) => `Mejor tiempo, ${seconds} menos`,
    claimTime: (seconds) => `Grito más rápido, ${seconds} menos`,
    moves: (moves) => `Récord de jugadas, ${moves} menos que antes`,
    points: (points) => `Récord de puntos, ${points} más que antes`,
  },

  labels: {
    time: 'tiempo',
    moves: 'jugadas',
    points: 'puntos',
    claimTime: 'en gritar',
    stars: 'estrellas',
    recall: 'Memoria',
  },
  moves: (moves) => count(moves, 'jugada', 'jugadas'),
  points: (points) => count(points, 'punto', 'puntos'),
  toClaim: (seconds) => `${seconds} en gritar`,
  won: 'victoria',

  shareDeal: 'Compartir reparto',
  shareHow: 'Quien abra el enlace, o escriba el código antes de jugar, tendrá el mismo reparto.',
  shareWords: (game, size, code) => `Prueba mi reparto en Card Den: ${game}, ${size}, código ${code}`,
  code: 'Código',
  link: 'Enlace',
  copyLink: 'Copiar enlace',
  copied: 'Copiado.',
  notCopied: 'Aquí no se permite copiar. El enlace está seleccionado, para copiarlo a mano.',
  send: 'Enviar',
};
