import type { Colour, Flavour } from '../quarks.ts';
import type { BingoCallerTexts } from './caller.ts';
import type { BingoCoverTexts } from './cover.ts';
import type { BingoNameTexts } from './names.ts';
import type { BingoPhysicsTexts } from './physics.ts';
import type { BingoPlayTexts } from './play.ts';

const COLOURS: Record<Colour, string> = { red: 'rot', green: 'grün', blue: 'blau' };
const COLOUR_NOUNS: Record<Colour, string> = { red: 'Rot', green: 'Grün', blue: 'Blau' };
/** German physics keeps the English names. They are neuter, like "das Quark". */
const FLAVOURS: Record<Flavour, string> = { up: 'Up', down: 'Down', strange: 'Strange', bottom: 'Bottom' };

export const bingoCover: BingoCoverTexts = {
  name: 'Baryon Bingo',
  tagline: 'Ruf zuerst und bau ein Teilchen.',
  callerName: 'Nur Ansage',
  callerTagline: 'Zum Spielen mit Papierkarten.',
};

export const bingoNames: BingoNameTexts = {
  call: (colour, flavour) => `${COLOURS[colour]}es ${FLAVOURS[flavour]}`,
  flavour: (flavour) => FLAVOURS[flavour],
  slot: (flavour, colour) => `${FLAVOURS[flavour]}, ${colour ? COLOURS[colour] : 'leer'}`,
  baryons: {
    proton: 'Proton',
    neutron: 'Neutron',
    lambda: 'Lambda',
    'lambda-b': 'Bottom-Lambda',
    'xi-zero': 'Up-Xi',
    'xi-minus': 'Down-Xi',
    'sigma-plus': 'Doppel-Up-Strange-Sigma',
    'sigma-zero': 'Up-Down-Strange-Sigma',
    'sigma-minus': 'Doppel-Down-Strange-Sigma',
    'sigma-b-plus': 'Doppel-Up-Bottom-Sigma',
    'sigma-b-zero': 'Up-Down-Bottom-Sigma',
    'sigma-b-minus': 'Doppel-Down-Bottom-Sigma',
  },
};

export const bingoPlay: BingoPlayTexts = {
  pace: 'Tempo',
  paces: { relaxed: 'Ruhig', normal: 'Normal', fast: 'Schnell', manual: 'Manuell' },
  credit: 'Baryon Bingo folgt tlocke/baryon_bingo (CC BY 4.0). Die Massen stammen von der Particle Data Group.',

  lessonShout: 'Ist das Bild auf deiner Karte? Drück zuerst auf Bary!',
  lessonColours: 'Nimm von jeder Farbe nur ein Quark.',
  lessonFalseCall: 'Drückst du beim falschen Quark, gibst du eins zurück.',
  lessonWin: 'Rot, Grün und Blau? Baryon Bingo!',

  bary: 'Bary!',
  bingo: 'Baryon Bingo!',
  nextQuark: 'Nächstes Quark',
  upright: 'Alle Plätze aufrecht',
  buzzerKey: (seat) => `Buzzer von Platz ${seat}`,
  buzzerName: (shout, player) => `${shout} ${player}`,

  hasColour: (colour) => `Du hast schon ${COLOUR_NOUNS[colour]}`,
  slotFull: (flavour) => `Du brauchst kein ${FLAVOURS[flavour]} mehr`,
  noSlot: (flavour) => `Deine Karte hat kein ${FLAVOURS[flavour]}`,

  cardIs: (player, baryon, flavours) => `${player} hat die Karte ${baryon}: ${flavours}.`,
  canUse: (player) => `${player} kann es brauchen.`,
  claimed: (player, quark, held) => `${player} bekommt ein ${quark}: ${held} von 3.`,
  falseCall: (player, why) => `Dieses nicht, ${player}. ${why}.`,
  returned: (quark) => `Dein ${quark} geht zurück.`,
  complete: (player) => `${player} hat alle drei Farben. Ruf jetzt Baryon Bingo!`,
};

export const bingoPhysics: BingoPhysicsTexts = {
  white: 'Rot, Grün und Blau ergeben Weiß. Bei Quarks ist „Farbe“ der Name für eine Art Ladung.',
  charge: 'Elektrische Ladung',
  mass: 'Masse',
  megaElectronVolts: (mass) => `${mass.toFixed(2).replace('.', ',')} MeV`,
  noMass: 'nicht verzeichnet',
  twins: (lambda, sigma) => `${lambda} und ${sigma} haben die gleichen Quarks, aber deren Spins sind anders gekoppelt.`,
  collection: (count, of) => `Gesammelte Baryonen: ${count} von ${of}`,
  collected: 'Gesammelt',
  notCollected: 'Noch nicht gesammelt',
};

export const bingoCaller: BingoCallerTexts = {
  lessonCall: 'Gib allen eine Papierkarte. Dieses Gerät sagt die Quarks an.',
  lessonShout: 'Wer zuerst Bary! ruft und das Quark brauchen kann, bekommt es.',
  lessonCheck: 'Ruft jemand Baryon Bingo!, prüfst du die drei Quarks.',

  soFar: 'Bisher angesagt',
  latest: 'Letzte Ansagen',
  timesCalled: (quark, times) => `${quark}, ${times}-mal angesagt`,
  check: 'Baryon prüfen',
  whichCard: 'Welche Karte ist es?',
  otherCard: 'Andere Karte',
  carryOn: 'Weiter',
  unfinished: 'Tippe die drei Quarks der Karte an.',
  sameColour: 'Ein Baryon braucht von jeder Farbe ein Quark.',
  notCalled: (quark) => `Ein ${quark} wurde noch nicht angesagt.`,
  right: 'Alle drei wurden angesagt. Baryon Bingo!',
};
