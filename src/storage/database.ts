import { createStore, type UseStore } from 'idb-keyval';

const OPEN_TIMEOUT = 3000;

const connect = (): UseStore => createStore('card-den', 'records');
let connection = connect();

type Work<Answer> = (store: IDBObjectStore) => Promise<Answer>;

/** An open can hang without ever failing, which must not hang the app. */
function attempt<Answer>(mode: IDBTransactionMode, work: Work<Answer>): Promise<Answer> {
  let timeout: ReturnType<typeof setTimeout>;
  return new Promise<Answer>((resolve, reject) => {
    let isLate = false;
    timeout = setTimeout(() => {
      isLate = true;
      reject(new Error('The database does not open'));
    }, OPEN_TIMEOUT);
    connection(mode, async (store) => {
      clearTimeout(timeout);
      if (isLate) return;
      try {
        resolve(await work(store));
      } catch (cause) {
        reject(cause);
        // Requests made before a throw would commit otherwise. If it is over already, this throws to no effect.
        store.transaction.abort();
      }
    }).catch(reject);
  }).finally(() => clearTimeout(timeout));
}

/** One transaction. iOS drops connections silently, so a failure reconnects and tries again: `work` must bear that. */
export function transact<Answer>(mode: IDBTransactionMode, work: Work<Answer>): Promise<Answer> {
  return attempt(mode, work).catch(() => {
    connection = connect();
    return attempt(mode, work);
  });
}

/** WebKit fails a request on a full disk before its transaction knows why, so only the abort tells the cause. */
export function ending(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    let cause: unknown;
    transaction.oncomplete = () => resolve();
    transaction.onerror = ({ target }) => (cause ??= (target as IDBRequest).error);
    transaction.onabort = () => reject(cause && !isFull(transaction.error) ? cause : transaction.error);
  });
}

export function isFull(cause: unknown): boolean {
  return (cause as Error | null)?.name === 'QuotaExceededError';
}
