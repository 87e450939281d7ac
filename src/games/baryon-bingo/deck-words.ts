import { t } from '@lingui/core/macro';
import type { GameDeck } from '../kit.ts';
import { BARYONS, lettersOf } from './baryons.ts';
import { baryonName } from './names.ts';

/** Each baryon with its quarks' letters, as a ready-made deck for the memory games. */
export function baryonDeck(): GameDeck {
  return {
    name: t`Baryons and their quarks`,
    entries: BARYONS.map((baryon) => ({
      id: baryon.id,
      sides: [{ text: baryonName(baryon) }, { text: lettersOf(baryon) }],
    })),
  };
}
