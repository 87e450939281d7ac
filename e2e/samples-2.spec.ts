import { button, link, rows, stored } from './support/app.ts';
import { moveIn, SAMPLE_2 } from './support/family.ts';
import { cards } from './support/memory.ts';
import { expect, test } from './support/test.ts';

test('the sample database of format 2 opens on every screen that shows it', async ({ page }) => {
  await moveIn(page, SAMPLE_2);
  await page.goto('#/pairs');
  await button(page, 'Resume').tap();
  await expect(cards(page)).toHaveCount(8);
  await page.goto('#/leaderboard');
  await expect(rows(page)).toHaveText([/Opa/]);
  await page.goto('#/review?result=hidden-1fazh0d');
  await expect(page.getByText('der Hund').first()).toBeVisible();
  await page.goto('#/decks');
  await link(page, /^German 1/).tap();
  await expect(page.getByTestId('entry')).toHaveCount(4);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await stored(page, 'aside/')).toEqual([]);
});
