import { expect } from '@playwright/test';
import { button, changePlayer, choose, stopTime } from './app.ts';

const PACE = 2000;

/** Makes Fox a player with switches, and opens Home. Gives a function that presses a control by those alone. */
export async function withSwitches(page, switches) {
  await stopTime(page);
  await page.goto('#/bingo');
  await button(page, 'Play').tap();
  await expect(button(page, 'Pause')).toBeVisible();
  await changePlayer(page, 'Fox', async (dialog) => {
    await dialog.getByLabel('Play with switches').first().check();
    if (switches === 2) await choose(dialog, /^Two/);
  });
  await page.goto('#/');

  const step = () => (switches === 2 ? page.keyboard.press('Space') : page.clock.runFor(PACE));
  const pick = () => page.keyboard.press(switches === 2 ? 'Enter' : 'Space');
  return async (control) => {
    await expect(control).toBeVisible();
    await expect(page.locator('[data-lit]').first()).toBeVisible();
    const target = await control.elementHandle();
    for (let steps = 0; steps < 60; steps++) {
      const lit = await target.evaluate((one) => (one.closest('label') ?? one).dataset.lit);
      await (lit ? pick() : step());
      if (lit === 'one') return;
    }
    throw new Error(`The highlight never reached ${control}`);
  };
}
