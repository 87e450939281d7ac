import { expect } from '@playwright/test';

export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });
export const link = (within, name) => within.getByRole('link', { name, exact: typeof name === 'string' });
export const endDialog = (page) => page.getByRole('dialog').filter({ has: button(page, 'Play again') });

/** The browser contexts whose time stands still. */
const stopped = new WeakSet();

/** Waits for the end dialog. If the page's time is stopped, this lets the look at the last move pass. */
export async function untilEndDialog(page) {
  await expect(page.locator('[data-over]')).toBeAttached();
  if (stopped.has(page.context())) await page.clock.runFor(900);
  await expect(page.locator('.end-dialog')).toBeVisible();
}

/** Opens a set-up and presses Play. */
export async function startGame(page, hash) {
  await page.goto(hash);
  await button(page, 'Play').tap();
  await expect(button(page, 'Pause')).toBeEnabled();
}

/** Needs `test.use({ serviceWorkers: 'allow' })`. */
export async function untilOfflineReady(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** From here on, the page's time passes only by `page.clock.runFor`. Call it before the first `goto`. */
export async function stopTime(page, at = new Date('2026-06-15T10:00:00')) {
  await page.clock.install({ time: at.getTime() - 60_000 });
  await page.clock.pauseAt(at);
  stopped.add(page.context());
}

/** The page learns of a new size with its next frame. The page's time must be running. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

/** A headless page is never hidden, so this has to be faked. */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, 'visibilityState', { value: hidden ? 'hidden' : 'visible', configurable: true });
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** The stored records whose keys begin with `prefix`, by key. The read queues behind every write begun before it. */
export function storedRecords(page, prefix = '') {
  return page.evaluate(async (prefix) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('card-den'));
    const store = database.transaction('records').objectStore('records');
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([done(store.getAllKeys(range)), done(store.getAll(range))]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, prefix);
}

export const stored = async (page, prefix) => Object.values(await storedRecords(page, prefix));

/** A page that goes takes with it the writes that still wait their turn, which on a busy machine they may. */
export const untilStored = (page) => storedRecords(page, 'note/');

export async function reload(page) {
  await untilStored(page);
  await page.reload();
}

/**
 * Writes records behind the app's back, and deletes those that are `undefined`.
 * The app must have been opened once, and needs a reload to see them.
 */
export function storeRecords(page, records) {
  return page.evaluate(async (records) => {
    const request = indexedDB.open('card-den');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('records', 'readwrite');
    const store = transaction.objectStore('records');
    for (const [key, value] of Object.entries(records)) {
      if (value === undefined) store.delete(key);
      else store.put(value, key);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    request.result.close();
  }, records);
}

/** Keeps the database busy, as a slow disk does. Gives the function that lets it go on. */
export async function holdStorage(page) {
  await page.evaluate(async () => {
    const request = indexedDB.open('card-den');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('records', 'readwrite').objectStore('records');
    window.isStorageHeld = true;
    (function hold() {
      if (window.isStorageHeld) store.count('').onsuccess = hold;
      else request.result.close();
    })();
  });
  return () => page.evaluate(() => (window.isStorageHeld = false));
}

/** Real touches, several at once. Each finger has an id, and stays down until it is lifted. */
export async function fingers(page) {
  const cdp = await page.context().newCDPSession(page);
  const points = new Map();
  return {
    async down(targets) {
      for (const [id, target] of Object.entries(targets)) {
        const { x, y, width, height } = await target.boundingBox();
        points.set(id, { id: Number(id), x: x + width / 2, y: y + height / 2 });
      }
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [...points.values()] });
    },
    async lift(...ids) {
      const touchPoints = ids.map((id) => points.get(String(id)));
      for (const id of ids) points.delete(String(id));
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints });
    },
  };
}

/** Records what the live region says from now until the next reload. Gives a function that reads the record. */
export async function listen(page) {
  await page.evaluate(() => {
    const region = document.querySelector('[aria-live]');
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) window.heard.push(...[...addedNodes].map((node) => node.textContent));
    }).observe(region, { childList: true });
  });
  return () => page.evaluate(() => window.heard.filter(Boolean));
}

/** By key: what it unfolds may scroll to the same spot, where a tap at once would be half of a double one. */
export const moreChoices = (page) => button(page, 'More choices').press('Enter');

export const rows = (page) => page.getByTestId('result');
export const seats = (page) => page.getByTestId('seat');
const radio = (within, name) => within.getByRole('radio', { name, exact: typeof name === 'string' });
export const choose = (within, name) => radio(within, name).check();

/** For a choice that shows only once it has been stored and read again. */
export async function chooseStored(page, name) {
  await radio(page, name).click();
  await expect(page.locator('.option.chosen').filter({ has: radio(page, name) })).toBeVisible();
}

/** Opens the dialog of a player in Settings, lets `change` work on it, and saves. */
export async function changePlayer(page, name, change) {
  await page.goto('#/settings');
  await button(page, `Change ${name}`).tap();
  await change(page.getByRole('dialog'));
  await button(page, 'Save').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export const rename = (page, before, after) =>
  changePlayer(page, before, (dialog) => dialog.getByRole('textbox', { name: 'Name' }).fill(after));

export async function tabTo(page, target) {
  await expect(target).toBeVisible();
  while (!(await target.evaluate((one) => one === document.activeElement))) await page.keyboard.press('Tab');
}
