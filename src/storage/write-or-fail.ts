import { promisifyRequest } from 'idb-keyval';
import { ending, transact } from './database.ts';
import { apply, type Change, storedDirectly, trouble } from './writing.ts';

const BATCH = 1000;

/** For changes too large to keep waiting: all are stored, or it throws and none is. */
export async function writeOrFail(changes: readonly Change[], onProgress?: (share: number) => void): Promise<void> {
  await transact('readwrite', async (store) => {
    // In batches, so that the page stays alive. Waiting for a request of its own keeps a transaction open,
    // and waiting for the batch before the latest leaves the database work to do meanwhile.
    const end = ending(store.transaction);
    // Awaited below; this keeps an early abort from counting as unhandled.
    end.catch(() => {});
    let endOfEarlier: IDBRequest | undefined;
    for (const [index, [key, value]] of changes.entries()) {
      const request = apply(store, key, value);
      if ((index + 1) % BATCH) continue;
      // A request says only that it was aborted; the transaction says why.
      if (endOfEarlier) await promisifyRequest(endOfEarlier).catch(() => end);
      endOfEarlier = request;
      onProgress?.(index / changes.length);
    }
    await end;
  });
  storedDirectly(changes);
}

/** On a full disk, deletions are stored by themselves: with the changes that wait, they would fail too. */
export async function makeRoom(deletions: readonly Change[]): Promise<void> {
  if (trouble.peek()) await writeOrFail(deletions).catch(() => {});
}
