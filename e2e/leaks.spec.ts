import { button, fingers, link, startGame } from './support/app.ts';
import { expect, test } from './support/test.ts';

test('a card that leaves under a finger is let go', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await startGame(page, '#/pairs?pairs=3');
  await page.evaluate(() => void (window.card = new WeakRef(document.querySelector('button.card'))));
  const hand = await fingers(page);
  await hand.down({ 0: button(page, 'Card 1, face down') });
  await page.evaluate(() => location.assign('#/progress'));
  await expect(link(page, 'Choose a game')).toBeVisible();
  await hand.lift(0);
  // The browser itself keeps whatever was touched last.
  await page.getByRole('heading', { name: 'Progress' }).tap();
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => !!window.card.deref());
    })
    .toBe(false);
});
