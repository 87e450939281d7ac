import { KINDS } from '../storage/kinds.ts';
import { edited, putting, readRecords } from '../storage/records.ts';
import type { Plan } from '../storage/study-formats.ts';
import { write } from '../storage/writing.ts';

let latest = Promise.resolve();

async function store(player: string, deck: string, change: Plan, endsRound: boolean): Promise<void> {
  const names = [`${player}/${deck}`];
  const [[plan], [waiting]] = await Promise.all([
    readRecords(KINDS.studyPlans, names),
    readRecords(KINDS.studyRounds, names),
  ]);
  await write([
    ...putting(KINDS.studyPlans, edited(plan, { ...plan, player, deck, ...change })),
    ...(endsRound && waiting ? putting(KINDS.studyRounds, edited(waiting, { player, deck })) : []),
  ]);
}

/** One after another, since each builds on what is stored. */
function inTurn(...what: Parameters<typeof store>): Promise<void> {
  return (latest = latest.then(() => store(...what)));
}

export const plansStored = (): Promise<void> => latest;

/** Another direction or part ends the round that waits. Its answers are in the log. */
export function changePlan(player: string, deck: string, change: Plan): Promise<void> {
  return inTurn(player, deck, change, 'side' in change || 'part' in change);
}

/** Once begun, a direction stays, whatever becomes of the app's language or the order of the deck's sides. */
export function keepDirection(player: string, deck: string, side: Plan['side']): Promise<void> {
  return inTurn(player, deck, { side }, false);
}
