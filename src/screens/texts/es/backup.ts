import { counter } from '../../../language/language.ts';
import type { BackupTexts } from '../backup.ts';

const count = counter('es');

export const backup: BackupTexts = {
  about:
    'Una copia es un archivo con todos los jugadores, resultados y partidas en curso. Guárdala bien o llévala a otro dispositivo.',
  exportBackup: 'Exportar copia',
  exportCsv: 'Exportar CSV',
  importBackup: 'Importar copia',
  lastBackup: (date) => `Última copia: ${date}`,
  noBackup: 'Aún no hay copia',
  working: 'Un momento…',
  tapAgain: 'Tu archivo está listo. Toca otra vez el botón para guardarlo.',
  partial:
    'El almacenamiento de este dispositivo no responde, así que el archivo solo tiene lo que hay en memoria. Conserva también tus copias anteriores.',
  notExported: 'No se pudo crear el archivo. Cierra otras apps y prueba otra vez.',

  previewTitle: '¿Importar esta copia?',
  willAdd: 'Se añade',
  willReplace: 'Más nuevo en la copia, se sustituye aquí',
  nothingNew: 'Todo lo de esta copia ya está aquí.',
  resultsStay: 'Todos tus resultados se quedan.',
  sameName: '¿La misma persona?',
  join: (name) => `Unir a los dos jugadores llamados ${name}`,
  joinHint: 'Pasan a ser uno, con los resultados de ambos.',
  import: 'Importar',
  cancel: 'Cancelar',
  imported: (things) => `¡Hecho! Añadido: ${things}.`,
  importedChanges: '¡Hecho! Todo está al día.',
  importedNothing: '¡Hecho! Ya estaba todo aquí.',

  players: (players) => count(players, 'jugador', 'jugadores'),
  results: (results) => count(results, 'resultado', 'resultados'),
  saves: (saves) => count(saves, 'partida en curso', 'partidas en curso'),
  decks: (decks) => count(decks, 'baraja de fotos', 'barajas de fotos'),
  photos: (photos) => count(photos, 'foto', 'fotos'),
  settings: (settings) => count(settings, 'ajuste', 'ajustes'),
  aside: (records) => count(records, 'registro apartado', 'registros apartados'),
  named: (things, names) => `${things}: ${names}`,
  renamed: (before, after) => `${before} ahora se llama ${after}`,
  restyled: (name) => `El dibujo y las opciones de ${name}`,
  saveOf: (game, names) => `${game}, partida en curso de ${names}`,
  saveOfNobody: (game) => `${game}, partida en curso`,
  settingNames: {
    language: 'idioma',
    theme: 'claro u oscuro',
    muted: 'sonido',
    letterKeys: 'teclas de letra',
    recentPlayers: 'quién jugó por última vez',
    deck: 'dibujos de las cartas',
    choices: 'últimas elecciones',
    switches: 'opciones de juego',
  },

  refusals: {
    empty: 'Este archivo está vacío. Exporta la copia otra vez.',
    cutOff: 'Esta copia se corta antes del final. Cópiala o expórtala otra vez.',
    foreign: 'Este archivo no es una copia de Card Den. Busca uno llamado card-den-backup.',
    newer: 'Esta copia es de un Card Den más nuevo. Actualiza la app y prueba otra vez.',
    damaged: 'Esta copia está dañada. Prueba con otra o expórtala de nuevo.',
    encoding:
      'Esta copia se guardó con una codificación que estropea los nombres. Usa la original o guárdala como UTF-8.',
    unreadable: 'No se pudo abrir este archivo. Guárdalo en este dispositivo y prueba otra vez.',
    full: 'Este dispositivo está demasiado lleno para la copia. Libera espacio y prueba otra vez.',
    noStorage: 'El almacenamiento de este dispositivo no responde. Recarga la app y prueba otra vez.',
  },
  tooLarge: (megabytes) => `Este archivo es demasiado grande: una copia puede tener hasta ${megabytes} MB.`,
  nothingChanged: 'No se ha cambiado nada.',
};
