import { hasVoice, hush, speakNext } from '../device/speech.ts';
import type { Side } from '../storage/formats.ts';
import { setting } from '../storage/settings.ts';

/** The one way in which Study makes a side heard. A side with no language is said in the app's. */

export const canSay = (side: Side): boolean =>
  !setting('muted') && 'text' in side && !!side.text && hasVoice(side.lang);

/** One after another, cutting off what was being said. */
export function say(...sides: Side[]): void {
  hush();
  for (const side of sides) if (canSay(side) && 'text' in side) speakNext(side.text, side.lang);
}
