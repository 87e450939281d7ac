import { texts } from '../../../language/texts.ts';
import type { Colour, Flavour } from '../quarks.ts';
import { translations } from './translations.ts';

const english = {
  pace: 'Pace',
  paces: { relaxed: 'Relaxed', normal: 'Normal', fast: 'Fast', manual: 'Manual' },
  credit: 'Baryon Bingo is after tlocke/baryon_bingo (CC BY 4.0). Masses are from the Particle Data Group.',

  lessonShout: 'Is the picture on your card? Be first to press Bary!',
  lessonColours: 'Take only one quark of each colour.',
  lessonFalseCall: 'Press for the wrong quark, and you give one back.',
  lessonWin: 'Red, green and blue? Baryon Bingo!',

  bary: 'Bary!',
  bingo: 'Baryon Bingo!',
  nextQuark: 'Next quark',
  upright: 'All seats upright',
  buzzerKey: (seat: number) => `Buzzer of seat ${seat}`,
  buzzerName: (shout: string, player: string) => `${shout} ${player}`,

  hasColour: (colour: Colour) => `You already have ${colour}`,
  slotFull: (flavour: Flavour) => `You need no more ${flavour}`,
  noSlot: (flavour: Flavour) => `Your card has no ${flavour}`,

  cardIs: (player: string, baryon: string, flavours: string) => `${player} has the card ${baryon}: ${flavours}.`,
  canUse: (player: string) => `${player} can use it.`,
  claimed: (player: string, quark: string, held: number) => `${player} gets ${quark}: ${held} of 3.`,
  falseCall: (player: string, why: string) => `Not this one, ${player}. ${why}.`,
  returned: (quark: string) => `The ${quark} goes back.`,
  complete: (player: string) => `${player} has all three colours. Now shout Baryon Bingo!`,
};

export type BingoPlayTexts = typeof english;
export const t = texts('bingoPlay', english, translations);
