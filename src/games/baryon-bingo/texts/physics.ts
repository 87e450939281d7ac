import { texts } from '../../../language/texts.ts';
import { translations } from './translations.ts';

const english = {
  white: 'Red, green and blue make white. For quarks, colour names a kind of charge.',
  charge: 'Electric charge',
  mass: 'Mass',
  megaElectronVolts: (mass: number) => `${mass.toFixed(2)} MeV`,
  noMass: 'not listed',
  twins: (lambda: string, sigma: string) =>
    `${lambda} and ${sigma} share their quarks, but differ in how their spins combine.`,
  collection: (count: number, of: number) => `Baryons collected: ${count} of ${of}`,
  collected: 'Collected',
  notCollected: 'Not collected yet',
};

export type BingoPhysicsTexts = typeof english;
export const t = texts('bingoPhysics', english, translations);
