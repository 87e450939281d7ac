import type { Score } from '../games/game.ts';
import { digest } from '../games/random.ts';
import { dayOf } from '../storage/days.ts';
import { type Note, type Result, type Save, VERSION } from '../storage/formats.ts';
import { adding, resultChanges, seeing } from '../storage/results.ts';
import { notes, saves } from '../storage/shelves.ts';
import type { Store } from './saving.ts';

function keep(save: Save, isFirstSight: boolean): void {
  void saves.put(save, isFirstSight ? seeing(save) : []);
}

/**
 * The result and the ended save go in one transaction, so a result is never lost and never counted twice.
 * Its id includes the steps, because a backup can carry one game to two tablets, where it ends in two ways.
 */
function finish(save: Save, scores: Score[]): Save {
  const { clock, progress, ...play } = save;
  const now = new Date();
  const id = `${save.id}-${digest(save.steps).toString(36)}`;
  const result: Result = { ...play, id, scores, finishedAt: now.getTime(), day: dayOf(now), changedAt: now.getTime() };
  const latest: Note = { version: VERSION, id: 'latestResult', value: id, changedAt: now.getTime() };
  const ended = { ...save, result: id };
  void saves.put(ended, [...adding(result), [notes.keyOf(latest), latest]]).then(async () => {
    await notes.load();
    resultChanges.value++;
  });
  return ended;
}

export const deviceStore: Store = { keep, finish };
