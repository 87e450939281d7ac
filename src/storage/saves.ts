import type { Score } from '../games/game.ts';
import { digest } from '../games/random.ts';
import { setAside } from './aside.ts';
import { dayOf } from './days.ts';
import { type Note, type Result, type Save, VERSION } from './formats.ts';
import { KINDS } from './kinds.ts';
import { readValues } from './reading.ts';
import { deleting } from './records.ts';
import { adding, seeing } from './results.ts';
import { notes, players, saves } from './shelves.ts';
import { now } from './stamps.ts';
import { forgetSummariesPast } from './summaries.ts';
import { write } from './writing.ts';

/** Another window may remove a player while their game is open here. It plays on, but nothing of theirs is stored. */
const isGone = (player: string | null): boolean => !!player && !players.get(player);

/** For a save that its rules refuse. */
export async function setSaveAside(save: Save): Promise<void> {
  const key = saves.keyOf(save);
  const [stored = save] = await readValues([key]);
  await setAside(key, stored);
}

/** The game in progress that a new one in this slot would end. */
export function runningIn(slot: string): Save | undefined {
  const save = saves.get(slot);
  return save?.steps && !save.result ? save : undefined;
}

export function storeSave(save: Save, isFirstSight: boolean): void {
  if (!save.players.some(isGone)) void saves.put(save, isFirstSight ? seeing(save) : []);
}

/**
 * The result and the ended save go in one transaction, so a result is never lost and never counted twice.
 * Its id includes the steps, because a backup can carry one game to two tablets, where it ends in two ways.
 */
export function storeFinished(save: Save, scores: Score[]): Save {
  const { clock, progress, match, paused, edits, ...play } = save;
  const seated = save.players.map((player) => (isGone(player) ? null : player));
  if (!seated.some(Boolean)) return save;
  const time = now();
  const id = `${save.id}-${digest(save.steps).toString(36)}`;
  const day = dayOf(new Date(time));
  const result: Result = { ...play, id, players: seated, scores, finishedAt: time, day, changedAt: time };
  const latest: Note = { version: VERSION, id: 'latestResult', value: id, changedAt: time };
  const changes = [...adding(result), [notes.keyOf(latest), latest] as const];
  const ended = { ...save, result: id };
  const storing = save.players.some(isGone)
    ? write([...deleting(KINDS.saves, save), ...changes])
    : saves.put(ended, changes);
  void storing.then(() => forgetSummariesPast(result));
  return ended;
}
