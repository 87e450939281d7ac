import { bringBack } from '../backup/bring-back.ts';
import { type Binned, openBin } from '../storage/bin.ts';
import { JOIN, undoJoin } from './join-players.ts';

/** Takes anything out of Recently removed. Throws a `Refusal` if that fails. */
export async function restore(item: Binned): Promise<void> {
  if (item.label.kind !== JOIN) return bringBack(item);
  // Its keeper may have been removed, or joined to a third player, since.
  const keeperId = item.owners[0]!.split('/')[1]!;
  const later = (await openBin()).all.find(({ key }) => key === item.owners[0] || key === `${JOIN}/${keeperId}`);
  if (later) await restore(later);
  await undoJoin(item);
}
