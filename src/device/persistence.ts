import { signal } from '@preact/signals';

/** Whether the browser has promised not to clear the app's data when it runs short of room. */
export const isPersistent = signal(false);

/** With `mayAsk`, asks for the promise if it has not been given. Some browsers have neither call. */
export async function checkPersistence(mayAsk: boolean): Promise<void> {
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  try {
    isPersistent.value = !!((await storage?.persisted?.()) || (mayAsk && (await storage?.persist?.())));
  } catch {
    isPersistent.value = false;
  }
}
