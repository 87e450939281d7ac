import { t } from '@lingui/core/macro';
import trophy from 'picture:trophy';
import type { Kit, Seat } from '../../games/kit.ts';
import { BadSteps } from '../../games/steps.ts';
import { paceOf } from '../../session/pace.ts';
import { readBoard } from '../../storage/boards.ts';
import type { Purpose, Save } from '../../storage/formats.ts';
import { boardOf } from '../../storage/index-keys.ts';
import { purposeOf } from '../../storage/purposes.ts';
import { setting } from '../../storage/settings.ts';
import { portraitOf } from '../people/portrait.ts';

/** Somebody to keep up with while playing alone: a friend who sent a challenge, or one's own best game. */
export interface Rival extends Seat {
  pace: number[];
}

export function challenger({ name, picture, colour = 'grey', pace }: Purpose & { kind: 'challenge' }): Rival {
  return { name: name ?? t`Your friend`, pace, ...portraitOf({ picture, colour }) };
}

export async function loadRival({ rules }: Kit, save: Save, showClock: boolean): Promise<Rival | undefined> {
  const [player, ...others] = save.players;
  if (save.purpose?.kind === 'challenge') return challenger(save.purpose);
  if (!setting('showPace') || !showClock || !purposeOf(save).rival || save.result || !player || others.length)
    return undefined;
  const [best] = (await readBoard(boardOf(save), 1, player)).rows;
  if (!best?.place) return undefined;
  try {
    return { name: t`Your best`, picture: trophy, colour: 'yellow', pace: paceOf(rules, best.result) };
  } catch (cause) {
    // A damaged result must not keep anybody from playing.
    if (cause instanceof BadSteps) return undefined;
    throw cause;
  }
}
