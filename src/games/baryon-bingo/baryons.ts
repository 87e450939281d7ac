import type { Flavour } from './quarks.ts';

/**
 * The symbol, the quarks, and the mass in MeV where the Particle Data Group lists one.
 * The ids are stored as prizes and deals are shuffles of this order, so neither ever changes.
 */
const CARDS = {
  proton: ['p', ['up', 'up', 'down'], 938.27],
  neutron: ['n', ['up', 'down', 'down'], 939.57],
  lambda: ['Λ⁰', ['up', 'down', 'strange'], 1115.68],
  'lambda-b': ['Λb⁰', ['up', 'down', 'bottom'], 5619.57],
  'xi-zero': ['Ξ⁰', ['up', 'strange', 'strange'], 1314.86],
  'xi-minus': ['Ξ⁻', ['down', 'strange', 'strange'], 1321.71],
  'sigma-plus': ['Σ⁺', ['up', 'up', 'strange'], 1189.37],
  'sigma-zero': ['Σ⁰', ['up', 'down', 'strange'], 1192.64],
  'sigma-minus': ['Σ⁻', ['down', 'down', 'strange'], 1197.45],
  'sigma-b-plus': ['Σb⁺', ['up', 'up', 'bottom'], 5810.56],
  'sigma-b-zero': ['Σb⁰', ['up', 'down', 'bottom'], null],
  'sigma-b-minus': ['Σb⁻', ['down', 'down', 'bottom'], 5815.64],
} as const;

export type BaryonId = keyof typeof CARDS;

export interface Baryon {
  id: BaryonId;
  symbol: string;
  /** The flavour of each of the three slots. */
  flavours: readonly Flavour[];
  mass: number | null;
}

export function baryonById(id: BaryonId): Baryon {
  const [symbol, flavours, mass] = CARDS[id];
  return { id, symbol, flavours, mass };
}

export const BARYONS: readonly Baryon[] = (Object.keys(CARDS) as BaryonId[]).map(baryonById);

/** Its quarks as physics writes them in every language: `uud`. */
export function lettersOf({ flavours }: Baryon): string {
  return flavours.map((flavour) => flavour[0]).join('');
}

/** The cards with this one's quarks, itself included: a Lambda and a Sigma differ only in how their spins combine. */
export function withSameQuarks({ flavours }: Baryon): Baryon[] {
  return BARYONS.filter((other) => other.flavours.join() === flavours.join());
}
