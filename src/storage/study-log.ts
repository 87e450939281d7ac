import { is, object, string, unknown } from 'valibot';
import { KINDS } from './kinds.ts';
import { readEntries, readKeys, readValues, under } from './reading.ts';
import { soundIn } from './records.ts';
import { SUMMARY } from './results.ts';
import type { StudyLog } from './study-formats.ts';
import { countChanges, keepSummary } from './summaries.ts';
import type { Change } from './writing.ts';

/** Change the name with the shape or the rules of what is kept. */
const keptKey = (player: string): string => `${SUMMARY}${player}/study-log`;
/** It holds all the days before `before`. */
const keptFormat = object({ before: string(), state: unknown() });

const prefixOf = (player: string): string => `${KINDS.studyLogs.prefix}${player}/`;

export async function hasStudied(player: string): Promise<boolean> {
  return (await readKeys(under(prefixOf(player)), 1)).length > 0;
}

/** Goes with an answer that may belong to a day which is summed up already. */
export const forgettingLogSummary = (player: string): Change => [keptKey(player)];

/** A player's log, summed up. The days that are over are kept so, and their answers are not read again. */
export async function readLogSummary<State>(
  player: string,
  today: string,
  start: () => State,
  add: (state: State, logs: StudyLog[]) => void,
): Promise<State> {
  const [changes, [first, end]] = [countChanges(), under(prefixOf(player))];
  const [stored] = await readValues([keptKey(player)]);
  const kept = is(keptFormat, stored) && stored.before <= today ? stored : { before: '', state: start() };
  const state = kept.state as State;
  const logs = soundIn(KINDS.studyLogs, await readEntries([first + kept.before, end]));
  const [past, current] = [logs.filter(({ day }) => day < today), logs.filter(({ day }) => day >= today)];
  add(state, past);
  if (past.length) await keepSummary(keptKey(player), { before: today, state }, changes, first);
  add(state, current);
  return state;
}
