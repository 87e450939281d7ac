import { rules as bear } from '../../src/games/bear-in-mind/rules.ts';
import { rules as pairs } from '../../src/games/pairs/rules.ts';
import { button, startGame, untilEndDialog } from './app.ts';

/** Cards count from 1 here, as on the screen. */
export const card = (page, number) => button(page, new RegExp(`^Card ${number},`));
export const cards = (page) => button(page, /^Card \d+,/);
export const labels = (page) => cards(page).evaluateAll((all) => all.map((one) => one.ariaLabel));
export const faceDown = (page) => button(page, /^Card \d+, face down$/);

/** Runs in the page: the middle of a card, if it lies still and uncovered. */
function middleOfCard(index) {
  const card = document.querySelectorAll('button.card')[index];
  if (!card || card.getAnimations().length) return undefined;
  const { x, y, width, height } = card.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  return card.contains(document.elementFromPoint(...point)) ? point : undefined;
}

/** Real taps, in any language. A locator's tap takes twice as long, so it is kept for a card that must be waited for. */
export async function turn(page, ...numbers) {
  for (const number of numbers) {
    const point = await page.evaluate(middleOfCard, number - 1);
    if (point) await page.touchscreen.tap(...point);
    else
      await page
        .locator('button.card')
        .nth(number - 1)
        .tap();
  }
}

/** The card numbers of each group in a deal, the smallest groups first. */
export function groupsOf(game, size, deal) {
  const { groups } = { pairs, bear }[game].deal({ size: String(size), deal, seats: [{}], first: 0, hold: 1200 });
  const found = [];
  groups.forEach((group, index) => (found[group] ??= []).push(index + 1));
  return found;
}

/** Finishes a known deal without a miss. */
export async function clearTable(page, groups) {
  for (const [first, second, ...more] of groups) {
    await turn(page, first, second);
    for (const number of more) {
      await button(page, /^Risk/).tap();
      await turn(page, number);
    }
  }
  await untilEndDialog(page);
}

/** The quickest way to a result: three pairs, alone. */
export async function winPairs(page, deal) {
  await startGame(page, `#/pairs?pairs=3&deal=${deal}`);
  await clearTable(page, groupsOf('pairs', 3, deal));
}

/**
 * Plays every person's seat to the end from what the screen shows, forgetting nothing and always taking.
 * The page's time must be stopped: this moves it on through holds and bots' turns.
 */
export async function playToEnd(page, { beforeEach = async () => {} } = {}) {
  const seen = new Map();
  for (;;) {
    await beforeEach();
    const { table, mover, canTake } = await page.evaluate(() => ({
      table: [...document.querySelectorAll('button[aria-label^="Card "]')].map((one) => one.ariaLabel.split(', ')),
      mover: document.querySelector('[data-testid=seat][aria-current]')?.textContent,
      canTake: [...document.querySelectorAll('button')].some((one) => one.textContent.startsWith('Take')),
    }));
    if (mover === undefined) break;
    const down = [];
    const open = [];
    table.forEach(([, face, state], index) => {
      if (face === 'face down') return down.push(index + 1);
      seen.set(index + 1, face);
      if (!['matched', 'taken', 'out'].includes(state)) open.push({ face, state });
    });
    const isHeld = open.some(({ face, state }) => face !== open[0].face || state === 'obstacle');
    if (isHeld || / bot/.test(mover)) await page.clock.runFor(450);
    else if (canTake) await button(page, /^Take/).tap();
    else {
      const known = (face) => down.filter((number) => seen.get(number) === face);
      const twin = open.length ? known(open[0].face)[0] : down.find((one) => seen.has(one) && known(seen.get(one))[1]);
      await turn(page, twin ?? down.find((number) => !seen.has(number)) ?? down[0]);
    }
  }
  await untilEndDialog(page);
}
