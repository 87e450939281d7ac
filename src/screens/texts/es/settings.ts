import type { SettingTexts } from '../settings.ts';

export const settings: SettingTexts = {
  looksAndSound: 'Aspecto y sonido',
  language: 'Idioma',
  theme: 'Tema',
  themes: { auto: 'Como el dispositivo', light: 'Claro', dark: 'Oscuro' },
  sound: 'Sonidos y voz',
  letterKeys: 'Teclas de letra',
  letterKeysHint: 'Una tecla para Pausa, Reiniciar, Tomar, Arriesgar y los pulsadores.',
  cards: 'Cartas',
  backup: 'Copia de seguridad',
  thisDevice: 'En este dispositivo',
  persistent: 'El almacenamiento permanente está concedido: el navegador no borrará tus partidas para hacer sitio.',
  notPersistent:
    'El almacenamiento permanente aún no está concedido, y el navegador puede borrar tus partidas si le falta sitio. Instalar ayuda, y una copia las protege.',
  updateWaits: 'Hay una versión nueva. Empieza en el inicio, cuando no haya ninguna partida abierta.',
  about: 'Acerca de',
  version: (version) =>
    `Card Den ${version} es software libre. No tiene cuenta ni servidor, y nada sale de este dispositivo.`,
  artCredit: 'Dibujos: Noto Emoji de Google (Apache-2.0). Letra: Fredoka (OFL).',
  translationCredit: 'Los textos en alemán, español y francés los hizo un modelo de lenguaje.',
  licences: 'Licencias',

  installTitle: 'Añadir a la pantalla de inicio',
  installShare: 'Toca Compartir en la barra de Safari.',
  installAdd: 'Elige «Añadir a pantalla de inicio».',
  installOpen: 'Abre Card Den desde allí una vez, con conexión.',
  installEmpty:
    'La app de la pantalla de inicio empieza con su propio almacenamiento vacío. Para llevarte jugadores y resultados, exporta aquí una copia e impórtala allí, en Ajustes.',
};
