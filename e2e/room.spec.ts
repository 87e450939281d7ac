import { button, changePlayer, link, moreChoices, reload, seats, stopTime } from './support/app.ts';
import { card } from './support/memory.ts';
import { textbox } from './support/sending.ts';
import { expect, test } from './support/test.ts';

test('twelve people get their names in the set-up, and cards are typed by the numbers on their backs', async ({
  page,
}) => {
  await stopTime(page);
  await page.goto('#/pairs?people=6');
  await moreChoices(page);
  await expect(button(page, 'Add Easy bot')).toBeDisabled();
  await expect(page.getByText('A table with a bot has 6 seats.')).toBeVisible();
  await page.goto('#/pairs?people=12');
  await expect(page.getByText('The table is full.')).toBeVisible();

  await button(page, 'Give names').tap();
  await textbox(page, 'Name of Fox').fill('Edith');
  await textbox(page, 'Name of Flamingo').fill('edith');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Somebody is called Edith already.');
  await textbox(page, 'Name of Flamingo').fill('Harold');
  await page.keyboard.press('Enter');
  await moreChoices(page);
  await page.getByLabel('Numbers on the backs').check();
  await button(page, 'Play').tap();
  await expect(seats(page)).toHaveCount(12);
  await expect(seats(page).last()).toContainText('Harold');
  await expect(seats(page).last()).toBeInViewport({ ratio: 1 });

  const back = card(page, 12).locator('.back');
  expect(await back.evaluate((one) => getComputedStyle(one, '::after').content)).toBe('"12"');
  await page.keyboard.type('712');
  for (const number of [7, 12]) await expect(card(page, number)).not.toHaveAccessibleName(/face down/);
  await page.clock.runFor(3000);
  await page.keyboard.type('1');
  await expect(card(page, 1)).toHaveAccessibleName(/face down/);
  await page.clock.runFor(1000);
  await expect(card(page, 1)).not.toHaveAccessibleName(/face down/);

  await reload(page);
  await expect(seats(page)).toHaveCount(12);
});

test('a player’s picture can be a photo', async ({ page }) => {
  await page.goto('#/pairs');
  await button(page, 'Play').tap();
  await expect(button(page, 'Pause')).toBeVisible();
  await changePlayer(page, 'Fox', async (dialog) => {
    await dialog.getByLabel('Use a photo').setInputFiles('README.md');
    await expect(dialog.getByRole('alert')).toContainText('“README.md” is no picture');
    await dialog.getByLabel('Use a photo').setInputFiles('public/icons/apple-touch-icon.png');
    await expect(dialog.getByRole('radio', { name: 'Photo' })).toBeChecked();
  });
  await page.goto('#/');
  await reload(page);
  const portrait = link(page, 'Players Fox').locator('img');
  await expect(portrait).toHaveAttribute('src', /^blob:/);
  await expect(portrait).toHaveJSProperty('naturalWidth', 512);
});
