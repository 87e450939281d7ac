import type { Result, Save } from './formats.ts';
import { boardInPlayedKey, playedPrefix, seenKey } from './index-keys.ts';
import { readKeys, readValues, under } from './reading.ts';
import { readResults, readRows, replaceResult, type Row } from './results.ts';
import { saves } from './shelves.ts';
import { stampsAfter } from './stamps.ts';

export const seatPart = (seat: number): string => `seat/${seat}`;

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
  return (
    result.purpose?.kind === 'moment' || (await readRows(keys)).some((row) => seenKey(player, row.result) === deal)
  );
}

/** Gives a row to another player, or with null to nobody. What it returns undoes that. */
export async function moveRow({ result, seat }: Row, player: string | null): Promise<() => Promise<void>> {
  // Another window may have changed the result since the row was drawn.
  const read = async (): Promise<Result> =>
    (await readResults([result.id]))[0] ?? { ...result, players: result.players.map(() => null) };
  const seatIn = (stored: Result, id: string | null, isPractice: boolean): Promise<void> =>
    replaceResult(stored, {
      ...stored,
      players: stored.players.with(seat, id),
      practice: stored.practice.with(seat, isPractice),
      // Emptying a seat leaves no stamp, so that a backup brings the row back.
      ...stampsAfter(stored, player ? [seatPart(seat)] : []),
    });
  const before = await read();
  if (player && before.players.includes(player)) return async () => {};
  const wasPractice = !!before.practice[seat];
  await seatIn(before, player, player ? await isPracticeFor(player, { result: before, seat }) : wasPractice);
  return async () => {
    const [owner = null, stored] = [before.players[seat], await read()];
    // They may have got another row on the deal meanwhile.
    await seatIn(stored, owner, wasPractice || (!!owner && (await isPracticeFor(owner, { result: before, seat }))));
  };
}
