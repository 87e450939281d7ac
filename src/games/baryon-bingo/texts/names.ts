import { texts } from '../../../language/texts.ts';
import type { BaryonId } from '../baryons.ts';
import type { Colour, Flavour } from '../quarks.ts';
import { translations } from './translations.ts';

const english = {
  call: (colour: Colour, flavour: Flavour): string => `${colour} ${flavour}`,
  flavour: (flavour: Flavour): string => flavour,
  slot: (flavour: Flavour, colour: Colour | undefined): string => `${flavour}, ${colour ?? 'empty'}`,
  baryons: {
    proton: 'Proton',
    neutron: 'Neutron',
    lambda: 'Lambda',
    'lambda-b': 'Bottom Lambda',
    'xi-zero': 'Up Xi',
    'xi-minus': 'Down Xi',
    'sigma-plus': 'Double Up Strange Sigma',
    'sigma-zero': 'Up Down Strange Sigma',
    'sigma-minus': 'Double Down Strange Sigma',
    'sigma-b-plus': 'Double Up Bottom Sigma',
    'sigma-b-zero': 'Up Down Bottom Sigma',
    'sigma-b-minus': 'Double Down Bottom Sigma',
  } satisfies Record<BaryonId, string>,
};

export type BingoNameTexts = typeof english;
export const names = texts('bingoNames', english, translations);
