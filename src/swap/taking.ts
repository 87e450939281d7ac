import type { Holdings } from '../backup/format.ts';
import { joinedThere, type Namesakes, underOurIds } from '../backup/identity.ts';
import { collectOrRefuse, importBackup } from '../backup/import.ts';
import { type Choices, type Plan, planImport } from '../backup/merge.ts';
import { returningIn } from '../backup/returning.ts';
import { joinPlayers } from '../commands/join-players.ts';
import { now } from '../storage/stamps.ts';
import type { Message } from './message.ts';
import { carryOut, type Dispute, disputesIn, withDisputed } from './removals.ts';
import { after, merged, readVerdicts, storeVerdicts } from './verdicts.ts';

/** Taking in a message: the backup's merge, and the removals that were made elsewhere. */

export interface Offer {
  message: Message;
  ours: Holdings;
  /** Removed elsewhere, and still here. */
  leaving: Dispute[];
  /** Removed here, and in the message. */
  returning: Dispute[];
  /** One player there, and two here. */
  joined: Namesakes[];
  suggested: Required<Pick<Choices, 'declined' | 'removals'>>;
}

const keysOfGoing = (disputes: Dispute[]): string[] => disputes.filter(({ goes }) => goes).map(({ key }) => key);

/** What the preview shows. It changes no record. */
export async function offerOf(message: Message): Promise<Offer> {
  const ours = await collectOrRefuse();
  const verdicts = merged(await readVerdicts(ours), message.head.verdicts);
  const leaving = disputesIn(ours, verdicts);
  const incoming = disputesIn(underOurIds(message.contents, ours.players, []), verdicts).filter(
    ({ key }) => !leaving.some((other) => other.key === key),
  );
  const holdings = withDisputed(ours, incoming);
  const asked = new Set(returningIn(planImport(ours, message.contents), holdings.removed).map(({ key }) => key));
  const returning = incoming.filter(({ key }) => asked.has(key));
  const suggested = { declined: keysOfGoing(returning), removals: keysOfGoing(leaving) };
  const joined = joinedThere(ours.players, message.contents.players);
  return { message, ours: holdings, leaving, returning, joined, suggested };
}

/** Throws a `Refusal` if the merge fails, and then nothing has been removed either. */
export async function take(
  { message, leaving, returning, joined }: Offer,
  choices: Choices,
  onProgress?: (share: number) => void,
): Promise<Plan> {
  const ours = await collectOrRefuse();
  const verdicts = merged(await readVerdicts(ours), message.head.verdicts);
  const going = new Set([...(choices.declined ?? []), ...(choices.removals ?? [])]);
  for (const pair of joined) if (choices.joins?.includes(pair)) await joinPlayers(pair.ours.id, pair.theirs.id);
  const plan = await importBackup(message.contents, { ...choices, onProgress });

  // An owner goes last, so that all that it owns can still be found.
  const removals = leaving.filter(({ key }) => going.has(key)).toReversed();
  for (const dispute of removals) await carryOut(dispute);
  // A game that was given up there had been played further than the one that took its place.
  if (removals.some(({ list }) => list === 'saves')) await importBackup(message.contents, choices);

  for (const { key, verdict, goes, editedAt } of [...leaving, ...returning]) {
    if (!going.has(key)) verdicts.set(verdict.key, { key: verdict.key, at: after(now(), verdict.at), isGone: false });
    else if (!goes) verdicts.set(verdict.key, { ...verdict, at: after(now(), verdict.at, editedAt) });
  }
  await storeVerdicts(verdicts);
  return plan;
}
