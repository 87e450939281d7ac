import { counter } from '../../../language/language.ts';
import type { HomeTexts } from '../home.ts';

const count = counter('es');

export const home: HomeTexts = {
  home: 'Inicio',
  play: 'Jugar',
  carryOn: (done, of) => `Seguir · ${done} de ${of}`,
  newGame: 'Nueva partida',
  players: 'Jugadores',
  settings: 'Ajustes',
  leaderboard: 'Clasificación',
  timesAndStars: 'Tiempos y estrellas',
  yourBest: (time, game) => `Tu récord: ${time} en ${game}`,
  dealOfTheDay: 'Reparto del día',
  sameForAll: 'Igual para todos',
  daysInARow: (days) => count(days, 'día seguido', 'días seguidos'),
  install: 'Instalar',
  offline: {
    loading: 'Preparando el juego sin conexión…',
    ready: 'Listo para jugar sin conexión',
    insecure: 'Las partidas se guardan aquí, pero instalar y jugar sin conexión requiere una dirección https.',
    unsupported: 'Este navegador no puede guardar la app para jugar sin conexión.',
  },
  unknownLink: (link) => `No hay nada en «${link}». Este es el inicio.`,
  mishap: 'Esta pantalla no se abrió. Tus partidas están a salvo.',
  reload: 'Recargar',
  understood: 'Vale',
  trouble: {
    full: 'El dispositivo está lleno y tus partidas no se están guardando. Puedes seguir jugando.',
    refused: 'El navegador no deja guardar, así que tus partidas no se están guardando. Puedes seguir jugando.',
    unreachable:
      'El almacenamiento no responde y tus partidas no se están guardando. Puedes seguir jugando o recargar.',
  },
  setAside: {
    damaged: 'Algo guardado estaba dañado. Se ha apartado y se conserva; todo lo demás sigue aquí.',
    newer: 'Algo lo guardó un Card Den más nuevo. Se ha apartado y se conserva; todo lo demás sigue aquí.',
  },
};
