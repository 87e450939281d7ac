import { t } from '@lingui/core/macro';
import type { GameDeck } from '../kit.ts';
import { BARYONS } from './baryons.ts';
import { baryonName } from './names.ts';

/** Each baryon with its quarks' letters, as a ready-made deck for the memory games. */
export function baryonDeck(): GameDeck {
  return {
    name: t`Baryons and their quarks`,
    entries: BARYONS.map((baryon) => ({
      id: baryon.id,
      sides: [{ text: baryonName(baryon) }, { text: baryon.flavours.map((flavour) => flavour[0]).join('') }],
    })),
  };
}
