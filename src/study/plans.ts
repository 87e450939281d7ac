import { KINDS } from '../storage/kinds.ts';
import { edited, putting, readRecords } from '../storage/records.ts';
import type { Plan, StudyPlan } from '../storage/study-formats.ts';
import { VERSION } from '../storage/version.ts';
import { type Change, write } from '../storage/writing.ts';

/** Stands for a deck's id in the round of what is due in all decks. */
export const ALL_DECKS = 'all-decks';

/** What nobody has chosen has no stamp, and so gives way to any choice that was made on another device. */
async function readPlan(player: string, deck: string): Promise<StudyPlan> {
  const [plan] = await readRecords(KINDS.studyPlans, [`${player}/${deck}`]);
  return plan ?? { version: VERSION, changedAt: 0, player, deck };
}

/** Their answers are in the log. */
async function endingRounds(player: string, deck: string): Promise<Change[]> {
  const waiting = await readRecords(KINDS.studyRounds, [`${player}/${deck}`, `${player}/${ALL_DECKS}`]);
  return waiting.flatMap((one) => {
    const isOfDeck = one?.deck === deck || one?.round?.questions.some((question) => question.deck === deck);
    return one && isOfDeck ? putting(KINDS.studyRounds, edited(one, { player, deck: one.deck })) : [];
  });
}

let latest = Promise.resolve();

/** One after another, since each builds on what is stored. */
function inTurn(changes: () => Promise<Change[]>): Promise<void> {
  return (latest = latest.then(async () => write(await changes())));
}

export const plansStored = (): Promise<void> => latest;

/** Another direction or part ends the rounds that wait with this deck. */
export function changePlan(player: string, deck: string, change: Plan): Promise<void> {
  return inTurn(async () => {
    const plan = await readPlan(player, deck);
    const ended = 'side' in change || 'part' in change ? await endingRounds(player, deck) : [];
    return [...putting(KINDS.studyPlans, edited(plan, { ...plan, ...change })), ...ended];
  });
}

/** Once begun, a direction stays, whatever becomes of the app's language or the order of the deck's sides. */
export function keepDirection(player: string, deck: string, side: Plan['side']): Promise<void> {
  return inTurn(async () => {
    const plan = await readPlan(player, deck);
    return putting(KINDS.studyPlans, { ...plan, side: plan.side ?? side });
  });
}
