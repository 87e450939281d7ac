import type { Settings } from '../storage/formats.ts';
import { changeSetting, setting } from '../storage/settings.ts';

/** Whether a deck's names are shown, said, or heard in place of a side. */
export type Names = Settings['names'][string];

export const namesOf = (deck: string): Names => setting('names')[deck] ?? { shown: false, spoken: false };

export function changeNames(deck: string, part: Partial<Names>): void {
  changeSetting('names', { ...setting('names'), [deck]: { ...namesOf(deck), ...part } });
}
