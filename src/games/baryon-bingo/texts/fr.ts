import type { Colour, Flavour } from '../quarks.ts';
import type { BingoCallerTexts } from './caller.ts';
import type { BingoCoverTexts } from './cover.ts';
import type { BingoNameTexts } from './names.ts';
import type { BingoPhysicsTexts } from './physics.ts';
import type { BingoPlayTexts } from './play.ts';

const COLOURS: Record<Colour, string> = { red: 'rouge', green: 'vert', blue: 'bleu' };
const FEMININE_COLOURS: Record<Colour, string> = { red: 'rouge', green: 'verte', blue: 'bleue' };
const FLAVOURS: Record<Flavour, string> = { up: 'haut', down: 'bas', strange: 'étrange', bottom: 'beauté' };

/** "Beauté" alone is feminine. */
function colourOf(flavour: Flavour, colour: Colour): string {
  return (flavour === 'bottom' ? FEMININE_COLOURS : COLOURS)[colour];
}

const quoted = (words: string): string => `«\u00a0${words}\u00a0»`;

export const bingoCover: BingoCoverTexts = {
  name: 'Baryon Bingo',
  tagline: 'Crie avant les autres et construis une particule.',
  callerName: 'Tirage seul',
  callerTagline: 'Pour jouer avec des cartes en papier.',
};

export const bingoNames: BingoNameTexts = {
  call: (colour, flavour) => `${FLAVOURS[flavour]} ${colourOf(flavour, colour)}`,
  flavour: (flavour) => FLAVOURS[flavour],
  slot: (flavour, colour) => `${FLAVOURS[flavour]}, ${colour ? colourOf(flavour, colour) : 'vide'}`,
  baryons: {
    proton: 'Proton',
    neutron: 'Neutron',
    lambda: 'Lambda',
    'lambda-b': 'Lambda beauté',
    'xi-zero': 'Xi haut',
    'xi-minus': 'Xi bas',
    'sigma-plus': 'Sigma double haut étrange',
    'sigma-zero': 'Sigma haut bas étrange',
    'sigma-minus': 'Sigma double bas étrange',
    'sigma-b-plus': 'Sigma double haut beauté',
    'sigma-b-zero': 'Sigma haut bas beauté',
    'sigma-b-minus': 'Sigma double bas beauté',
  },
};

export const bingoPlay: BingoPlayTexts = {
  pace: 'Rythme',
  paces: { relaxed: 'Tranquille', normal: 'Normal', fast: 'Rapide', manual: 'Manuel' },
  credit: 'Baryon Bingo s’inspire de tlocke/baryon_bingo (CC BY 4.0). Les masses viennent du Particle Data Group.',

  lessonShout: 'L’image est sur ta carte\u00a0? Appuie sur Bary! avant les autres.',
  lessonColours: 'Ne prends qu’un quark de chaque couleur.',
  lessonFalseCall: 'Si tu appuies pour le mauvais quark, tu en rends un.',
  lessonWin: 'Rouge, vert et bleu\u00a0? Baryon Bingo!',

  bary: 'Bary!',
  bingo: 'Baryon Bingo!',
  nextQuark: 'Quark suivant',
  upright: 'Toutes les places à l’endroit',
  buzzerKey: (seat) => `Buzzer de la place ${seat}`,
  buzzerName: (shout, player) => `${shout} ${player}`,

  hasColour: (colour) => `Tu as déjà du ${COLOURS[colour]}`,
  slotFull: (flavour) => `Plus besoin de ${quoted(FLAVOURS[flavour])}`,
  noSlot: (flavour) => `Ta carte n’a pas ${quoted(FLAVOURS[flavour])}`,

  cardIs: (player, baryon, flavours) => `${player} a la carte ${baryon}\u00a0: ${flavours}.`,
  canUse: (player) => `${player} peut le prendre.`,
  claimed: (player, quark, held) => `${player} prend ${quoted(quark)}\u00a0: ${held} sur 3.`,
  falseCall: (player, why) => `Pas celui-ci, ${player}. ${why}.`,
  returned: (quark) => `Tu rends ${quoted(quark)}.`,
  complete: (player) => `${player} a les trois couleurs. Maintenant, crie Baryon Bingo!`,
};

export const bingoPhysics: BingoPhysicsTexts = {
  white: 'Rouge, vert et bleu donnent du blanc. Pour les quarks, la couleur désigne une sorte de charge.',
  charge: 'Charge électrique',
  mass: 'Masse',
  megaElectronVolts: (mass) => `${mass.toFixed(2).replace('.', ',')} MeV`,
  noMass: 'non répertoriée',
  twins: (lambda, sigma) => `${lambda} et ${sigma} ont les mêmes quarks, mais leurs spins se combinent autrement.`,
  collection: (count, of) => `Baryons gagnés\u00a0: ${count} sur ${of}`,
  collected: 'Gagné',
  notCollected: 'Pas encore gagné',
};

export const bingoCaller: BingoCallerTexts = {
  lessonCall: 'Donne une carte en papier à tout le monde. Cet appareil annonce les quarks.',
  lessonShout: 'Qui crie Bary! en premier reçoit le quark en papier, s’il lui sert.',
  lessonCheck: 'Quand quelqu’un crie Baryon Bingo!, vérifie ses trois quarks.',

  soFar: 'Déjà annoncés',
  latest: 'Dernières annonces',
  timesCalled: (quark, times) => `${quark}\u00a0: ${times} fois`,
  check: 'Vérifier un baryon',
  whichCard: 'Quelle est la carte\u00a0?',
  otherCard: 'Une autre carte',
  carryOn: 'Continuer',
  unfinished: 'Touche les trois quarks de la carte.',
  sameColour: 'Un baryon a besoin d’un quark de chaque couleur.',
  notCalled: (quark) => `Le quark ${quoted(quark)} n’a pas été annoncé.`,
  right: 'Les trois ont été annoncés. Baryon Bingo!',
};
