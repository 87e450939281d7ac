import { gameById } from '../games/index.ts';
import { BadSteps, readSteps, replay } from '../games/steps.ts';
import type { Result, Save } from '../storage/formats.ts';

/** The saves whose steps are against the rules. Rules that cannot be loaded just now judge when the game is opened. */
export async function unplayable(saves: readonly Save[]): Promise<Save[]> {
  const found: Save[] = [];
  for (const save of saves) {
    try {
      replay(await gameById(save.game)!.loadRules(), save.setup, readSteps(save.steps));
    } catch (cause) {
      if (cause instanceof BadSteps) found.push(save);
    }
  }
  return found;
}

/** Leaves out the games that have ended, here or on another device. A result's id begins with its save's. */
export function unfinished(saves: readonly Save[], results: readonly Result[]): Save[] {
  const ended = new Set(results.map(({ id }) => id.slice(0, id.lastIndexOf('-'))));
  return saves.filter((save) => !save.result && !ended.has(save.id));
}
