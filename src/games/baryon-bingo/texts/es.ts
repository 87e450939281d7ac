import { counter } from '../../../language/language.ts';
import type { Colour, Flavour } from '../quarks.ts';
import type { BingoCallerTexts } from './caller.ts';
import type { BingoCoverTexts } from './cover.ts';
import type { BingoNameTexts } from './names.ts';
import type { BingoPhysicsTexts } from './physics.ts';
import type { BingoPlayTexts } from './play.ts';

const count = counter('es');

/** Masculine, like "el quark". */
const COLOURS: Record<Colour, string> = { red: 'rojo', green: 'verde', blue: 'azul' };
const FLAVOURS: Record<Flavour, string> = { up: 'arriba', down: 'abajo', strange: 'extraño', bottom: 'fondo' };

export const bingoCover: BingoCoverTexts = {
  name: 'Baryon Bingo',
  tagline: 'Grita antes que nadie y forma una partícula.',
  callerName: 'Solo cantar',
  callerTagline: 'Para jugar con cartas de papel.',
};

export const bingoNames: BingoNameTexts = {
  call: (colour, flavour) => `${FLAVOURS[flavour]} ${COLOURS[colour]}`,
  flavour: (flavour) => FLAVOURS[flavour],
  slot: (flavour, colour) => `${FLAVOURS[flavour]}, ${colour ? COLOURS[colour] : 'vacío'}`,
  baryons: {
    proton: 'Protón',
    neutron: 'Neutrón',
    lambda: 'Lambda',
    'lambda-b': 'Lambda fondo',
    'xi-zero': 'Xi arriba',
    'xi-minus': 'Xi abajo',
    'sigma-plus': 'Sigma doble arriba extraño',
    'sigma-zero': 'Sigma arriba abajo extraño',
    'sigma-minus': 'Sigma doble abajo extraño',
    'sigma-b-plus': 'Sigma doble arriba fondo',
    'sigma-b-zero': 'Sigma arriba abajo fondo',
    'sigma-b-minus': 'Sigma doble abajo fondo',
  },
};

export const bingoPlay: BingoPlayTexts = {
  pace: 'Ritmo',
  paces: { relaxed: 'Tranquilo', normal: 'Normal', fast: 'Rápido', manual: 'Manual' },
  credit: 'Baryon Bingo se basa en tlocke/baryon_bingo (CC BY 4.0). Las masas son del Particle Data Group.',

  lessonShout: '¿Está el dibujo en tu carta? Pulsa Bary! antes que nadie.',
  lessonColours: 'Toma solo un quark de cada color.',
  lessonFalseCall: 'Si pulsas con un quark que no te sirve, devuelves uno.',
  lessonWin: '¿Rojo, verde y azul? Baryon Bingo!',

  bary: 'Bary!',
  bingo: 'Baryon Bingo!',
  nextQuark: 'Siguiente quark',
  upright: 'Todos los puestos al derecho',
  buzzerKey: (seat) => `Pulsador del puesto ${seat}`,
  buzzerName: (shout, player) => `${shout} ${player}`,

  hasColour: (colour) => `Ya tienes el ${COLOURS[colour]}`,
  slotFull: (flavour) => `Ya no necesitas «${FLAVOURS[flavour]}»`,
  noSlot: (flavour) => `Tu carta no tiene «${FLAVOURS[flavour]}»`,

  cardIs: (player, baryon, flavours) => `${player} tiene la carta ${baryon}: ${flavours}.`,
  canUse: (player) => `A ${player} le sirve.`,
  claimed: (player, quark, held) => `${player} se lleva el quark ${quark}: ${held} de 3.`,
  falseCall: (player, why) => `Este no, ${player}. ${why}.`,
  returned: (quark) => `Devuelves el quark ${quark}.`,
  complete: (player) => `${player} tiene los tres colores. Ahora grita Baryon Bingo!`,
};

export const bingoPhysics: BingoPhysicsTexts = {
  white: 'Rojo, verde y azul dan blanco. En los quarks, «color» es el nombre de un tipo de carga.',
  charge: 'Carga eléctrica',
  mass: 'Masa',
  megaElectronVolts: (mass) => `${mass.toFixed(2).replace('.', ',')} MeV`,
  noMass: 'sin dato',
  twins: (lambda, sigma) =>
    `${lambda} y ${sigma} tienen los mismos quarks, pero sus espines se combinan de otra forma.`,
  collection: (collected, of) => `Bariones conseguidos: ${collected} de ${of}`,
  collected: 'Conseguido',
  notCollected: 'Aún sin conseguir',
};

export const bingoCaller: BingoCallerTexts = {
  lessonCall: 'Da a cada persona una carta de papel. Este dispositivo canta los quarks.',
  lessonShout: 'Quien grite Bary! primero se lleva el quark de papel, si le sirve.',
  lessonCheck: 'Cuando alguien grite Baryon Bingo!, comprueba sus tres quarks.',

  soFar: 'Ya han salido',
  latest: 'Últimos quarks',
  timesCalled: (quark, times) => `${quark}, ha salido ${count(times, 'vez', 'veces')}`,
  check: 'Comprobar un barión',
  whichCard: '¿Qué carta es?',
  otherCard: 'Otra carta',
  carryOn: 'Seguir',
  unfinished: 'Toca los tres quarks de la carta.',
  sameColour: 'Un barión necesita un quark de cada color.',
  notCalled: (quark) => `El quark ${quark} no ha salido.`,
  right: 'Han salido los tres. Baryon Bingo!',
};
