import type { SetUpTexts } from '../set-up.ts';

export const setUp: SetUpTexts = {
  whoSits: '¿Quién se sienta a la mesa?',
  whoStarts: 'Toca a quien empieza. ¿Quizá el más pequeño?',
  starts: 'empieza',
  nobody: 'Toca una cara para sentarte.',
  leave: (name) => `${name} deja la mesa`,
  join: (name) => `Añadir a ${name}`,
  pictures: 'Dibujos',
  ownPhotos: 'Tus fotos',
  deal: 'Reparto',
  freshDeal: 'Nuevo',
  todaysDeal: 'El de hoy',
  sharedDeal: 'Código o enlace',
  dealField: 'Código o enlace del reparto',
  howItWorks: 'Cómo se juega',
  print: 'Imprimir cartas',
  wouldEnd: (done, of) => `Esto termina tu partida en curso (${done} de ${of}).`,
  backToIt: 'Volver a esa partida',
  badValue: (key, value, allowed) => `El enlace dice «${key}=${value}», y eso aquí no vale. Puede ser: ${allowed}.`,
  badDeal: (code) => `«${code}» no es un código. Un código tiene de 1 a 32 letras o cifras.`,
  noDeal: 'Escribe un código o pega un enlace.',
  tooManySeats: (people, bots, most) =>
    `El enlace pide «people=${people}» y «bots=${bots}», pero una mesa tiene ${most} asientos.`,
};
