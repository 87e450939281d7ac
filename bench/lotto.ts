import { setTimeout as wait } from 'node:timers/promises';
import { button, startGame } from '../e2e/support/app.ts';
import { call } from '../e2e/support/bingo.ts';
import { compareTaps, tapAll } from './answering.ts';
import { centresOf } from './stopwatch.ts';

/** The largest table: four cards of 25 words. A round is one call, and on each card its square, or else a wrong one. */
export function lottoSquares(): Promise<void> {
  let isDealt = false;
  return compareTaps('Lotto square', 'pointerup', 24, async (app) => {
    const { page } = app;
    if (isDealt) await button(page, 'Next call').press('Enter');
    else await startGame(page, '#/lotto?with=ready-words-en-en&grid=5&win=full&people=4&deal=BENCH');
    isDealt = true;
    await call(page).waitFor();
    await wait(500);
    const called = await call(page).textContent();
    const points = await centresOf(page, 'button.lotto-square');
    const squares = await page
      .locator('button.lotto-square')
      .evaluateAll((all) => all.map((one) => (one.ariaPressed === 'true' ? '' : one.ariaLabel!.split(', ')[1])));
    const taps = [0, 25, 50, 75].map((first) => {
      const card = squares.slice(first, first + 25);
      return points[first + (card.includes(called!) ? card.indexOf(called!) : card.findIndex(Boolean))]!;
    });
    return tapAll(app, taps, 'pointerup');
  });
}
