import { binning, unbinning } from './binning.ts';
import type { Result, Save } from './formats.ts';
import { boardInPlayedKey, playedPrefix, seenKey } from './index-keys.ts';
import { KINDS } from './kinds.ts';
import { seatPart } from './merging.ts';
import { purposeOf } from './purposes.ts';
import { readKeys, readValues, under } from './reading.ts';
import { removalKey } from './records.ts';
import { forgettingSummaries, readResults, readRows, replacing, type Row } from './results.ts';
import { saves } from './shelves.ts';
import { stampsAfter } from './stamps.ts';
import { type Change, write } from './writing.ts';

const isUnderWay = (save: Save, player: string): boolean =>
  !!save.steps && !save.result && save.players.includes(player);

/** A player has one ranked row on a deal: if they have a game on it already, this one is practice. */
async function isPracticeFor(player: string, { result, seat }: Row): Promise<boolean> {
  const deal = seenKey(player, result);
  const [hasSeen] = await readValues([deal]);
  if (!hasSeen) return !!result.practice[seat];
  if (saves.all.some((save) => isUnderWay(save, player) && seenKey(player, save) === deal)) return true;
  const keys = (await readKeys(under(playedPrefix(player)))).filter((key) => {
    const { game, size } = boardInPlayedKey(key);
    return game === result.game && size === result.setup.size;
  });
  // If they have none, the row is coming back to them.
  return !purposeOf(result).isWhole || (await readRows(keys)).some((row) => seenKey(player, row.result) === deal);
}

/** Gives a row to another player, or with null to the bin. What it returns undoes that. */
export async function moveRow({ result, seat }: Row, player: string | null): Promise<() => Promise<void>> {
  // Another window may have changed the result since the row was drawn.
  const read = async (): Promise<Result> =>
    (await readResults([result.id]))[0] ?? { ...result, players: result.players.map(() => null) };

  async function seatIn(stored: Result, id: string | null, isPractice: boolean, others: Change[]): Promise<void> {
    const seated = {
      ...stored,
      players: stored.players.with(seat, id),
      practice: stored.practice.with(seat, isPractice),
      // Emptying a seat leaves no stamp, so that the row comes back as it was.
      ...stampsAfter(stored, player ? [seatPart(seat)] : []),
    };
    await write([...replacing(stored, seated), ...others, ...(await forgettingSummaries())]);
  }

  const before = await read();
  const [owner = null, wasPractice = false] = [before.players[seat], before.practice[seat]];
  if (before.players.includes(player ?? '') || !(player ?? owner)) return async () => {};

  const alone = { ...before, players: before.players.map((id, other) => (other === seat ? id : null)) };
  const binned = player ? undefined : binning('results', alone);
  const isPractice = player ? await isPracticeFor(player, { result: before, seat }) : wasPractice;
  await seatIn(before, player, isPractice, binned?.changes ?? []);

  return async () => {
    // They may have got another row on the deal meanwhile.
    const isRepeat = !!owner && (await isPracticeFor(owner, { result: before, seat }));
    const outOfBin: Change[] = binned ? [...unbinning(binned.item), [removalKey(KINDS.results, before)]] : [];
    await seatIn(await read(), owner, wasPractice || isRepeat, outOfBin);
  };
}
