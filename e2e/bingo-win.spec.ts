import { expectAccessible } from './support/accessible.ts';
import { endDialog, startGame, stopTime, stored, untilEndDialog } from './support/app.ts';
import { playBingoToEnd } from './support/bingo.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ page }) => stopTime(page));

/** Deals that give the first seat these cards at manual pace. */
const DEALS = { lambda: 'A3', sigmaMinus: 'A8', bottomSigmaZero: 'A9' };

async function win(page, deal) {
  await startGame(page, `#/bingo?pace=manual&deal=${deal}`);
  await playBingoToEnd(page);
}

test('a win tells of colour, charge, mass and spin, and fills the collection', async ({ page }) => {
  await win(page, DEALS.sigmaMinus);
  await expect(endDialog(page)).toContainText('−⅓−⅓−⅓= −1');
  await win(page, DEALS.bottomSigmaZero);
  await expect(endDialog(page)).toContainText('Σb⁰not listedProton938.27 MeV');
  await win(page, DEALS.lambda);
  await expect(endDialog(page).getByTestId('stars')).toHaveAccessibleName('5 of 5 stars');
  for (const words of [
    'Red, green and blue make white',
    'colour names a kind of charge',
    '+⅔−⅓−⅓= 0',
    'Λ⁰1115.68 MeVProton938.27 MeV',
    'Λ⁰ and Σ⁰ share their quarks, but differ in how their spins combine',
  ]) {
    await expect(endDialog(page)).toContainText(words);
  }
  await expectAccessible(page, { isTimeStopped: true });

  const [{ id }] = await stored(page, 'player');
  await page.goto(`#/progress?player=${id}`);
  await expect(page.getByRole('heading', { name: 'Baryons collected: 3 of 12' })).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: /Collected$/ })).toHaveText([/Λ⁰/, /Σ⁻/, /Σb⁰/]);
  await expect(page.getByText('Not collected yet')).toHaveCount(9);
  await expectAccessible(page);
});

test('a bot that is left alone claims, shouts and wins, and has no row', async ({ page }) => {
  await startGame(page, '#/bingo?bots=perfect&pace=fast&deal=QUARK');
  await page.clock.runFor(200_000);
  await untilEndDialog(page);
  await expect(endDialog(page)).toContainText('Perfect bot wins');
  await page.goto('#/leaderboard');
  await expect(page.getByTestId('result')).toHaveText([/Fox/]);
});
