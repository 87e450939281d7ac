import { expect } from '@playwright/test';
import { button, endDialog, untilEndDialog } from './app.ts';

// All of these need the page in English, and those that wait need its time stopped by `stopTime`.

/** A press in a call's first quarter second does nothing. */
export const TOO_EARLY = 250;

/** Nothing on this table moves, so a tap need not wait for its button to come to rest. */
const tap = (target) => target.tap({ force: true });

/** Seats count from 0. */
export const seat = (page, index) => page.getByTestId('seat').nth(index);
export const buzzer = (page, index) => button(seat(page, index), /^Bary!/);
export const bingoButton = (within) => button(within, /^Baryon Bingo!/);
export const call = (page) => page.getByTestId('call');

/** The open call's words, if any, and for each seat its slots' names, whether it can use the call, and its button. */
export function readTable(page) {
  return page.evaluate(() => {
    const all = (within, id) => [...within.querySelectorAll(`[data-testid=${id}]`)];
    const call = all(document, 'call')[0]?.textContent;
    const [colour, flavour] = call?.split(' ') ?? [];
    const seats = all(document, 'seat').map((seat) => {
      const slots = all(seat, 'slot').map((slot) => slot.ariaLabel);
      const canUse = slots.includes(`${flavour}, empty`) && !slots.some((slot) => slot.endsWith(`, ${colour}`));
      const held = slots.filter((slot) => !slot.endsWith(', empty')).length;
      const shout = seat.querySelector('button')?.ariaLabel;
      return { slots, held, canUse, isPerson: !!shout, hasWon: !!shout?.startsWith('Baryon Bingo!') };
    });
    const offers = (name) => [...document.querySelectorAll('button')].some((one) => one.textContent === name);
    return { call, seats, isManual: offers('Next quark'), isPaused: offers('Resume') };
  });
}

/** How many quarks each seat holds. */
export const held = async (page) => (await readTable(page)).seats.map((one) => one.held);

/** Lets calls go by until one suits `isWanted(seats, call)`, and gives the table once presses count. */
export async function untilCall(page, isWanted = () => true, press = tap) {
  for (;;) {
    const table = await readTable(page);
    if (table.call && isWanted(table.seats, table.call)) {
      await page.clock.runFor(TOO_EARLY);
      return table;
    }
    if (table.call && table.isManual) await press(button(page, 'Next quark'));
    await page.clock.runFor(800);
  }
}

/**
 * Plays whatever Bingo game is on the table, paused or not, to its end dialog. Each quark goes to the first person who
 * can use it, unless a bot is quicker. It needs `stopTime` before the first `goto`, since it moves the time on itself.
 * `press(button)` taps by default, and `beforeEach()` runs before every step.
 */
export async function playBingoToEnd(page, { press = tap, beforeEach = async () => {} } = {}) {
  await expect(seat(page, 0)).toBeVisible();
  for (;;) {
    await beforeEach();
    const { call, seats, isManual, isPaused } = await readTable(page);
    const claimer = seats.findIndex(({ isPerson, canUse }) => isPerson && canUse);
    if (isPaused) await press(button(page, 'Resume'));
    else if (seats.some(({ held }) => held === 3)) {
      // A bot shouts by itself within this second.
      await page.clock.runFor(1000);
      if (seats.some(({ hasWon }) => hasWon) && !(await endDialog(page).count())) await press(bingoButton(page));
      break;
    } else if (claimer >= 0) {
      await page.clock.runFor(TOO_EARLY);
      await press(buzzer(page, claimer));
    } else {
      if (call && isManual) await press(button(page, 'Next quark'));
      await page.clock.runFor(call && !isManual ? 1600 : 800);
    }
  }
  await untilEndDialog(page);
}
