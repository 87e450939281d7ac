import { readFileSync } from 'node:fs';
import { button, link, stored } from './support/app.ts';
import { textbox } from './support/sending.ts';
import { expect, test } from './support/test.ts';

/** A picked file takes a moment to read. These tests act within that moment. */

const fileOf = (name, bytes, mimeType = '') => ({ name, mimeType, buffer: Buffer.from(bytes) });
const PHOTO = fileOf('Bear.png', readFileSync('public/icons/apple-touch-icon.png'), 'image/png');
const NO_PHOTO = fileOf('Bear.png', 'nothing', 'image/png');
const sides = (page) => page.getByTestId('entry').getByTestId('side');

async function pickAndPress(picker, file, save) {
  await save.evaluate((save) => addEventListener('change', () => save.click(), { once: true }));
  await picker.setInputFiles(file);
}

test('Save deck waits for the list, and saves nothing if that is refused', async ({ page }) => {
  await page.goto('#/decks?new=words');
  await textbox(page, 'Word list').fill('mar = sea');
  const [picker, save] = [page.getByLabel('Word list file'), button(page, 'Save deck')];
  await pickAndPress(picker, fileOf('empty.txt', ''), save);
  await expect(page.getByRole('alert')).toContainText('is empty');
  await expect(save).toHaveAttribute('aria-busy', 'false');

  await pickAndPress(picker, fileOf('Sky.txt', 'sol = sun'), save);
  await expect(link(page, 'Edit deck')).toBeVisible();
  await expect(sides(page)).toHaveText(['sol', 'sun']);
  expect(await stored(page, 'own-deck/')).toMatchObject([{ name: 'Sky' }]);
});

test('a name that is typed while a list is read stays, and two files are taken in order', async ({ page }) => {
  await page.goto('#/decks?new=words');
  await textbox(page, 'Deck name').evaluate((name) => {
    const picker = document.querySelector('[type=file]');
    // The first takes longer, since all of it is read where the second is known by its start.
    for (const file of [new File(['mar = sea'], 'a.txt'), new File(['PK\x03\x04'], 'b.xlsx')]) {
      const transfer = new DataTransfer();
      transfer.items.add(file);
      picker.files = transfer.files;
      picker.dispatchEvent(new Event('change'));
    }
    name.value = 'Sea';
    name.dispatchEvent(new Event('input'));
  });
  await expect(page.getByRole('alert')).toContainText('“b.xlsx” is damaged');
  await expect(sides(page)).toHaveText(['mar', 'sea']);
  await expect(textbox(page, 'Deck name')).toHaveValue('Sea');
});

test('Save waits for the photo of a pair, and saves nothing if that is refused', async ({ page }) => {
  await page.goto('#/decks?new=words');
  await button(page, 'Save deck').tap();
  await button(page, 'Add a pair').press('Enter');
  await textbox(page, 'First side').fill('bear');
  await textbox(page, 'Second side').fill('el oso');
  const picker = page.getByRole('group', { name: 'First side' }).getByLabel('Photo');
  await pickAndPress(picker, NO_PHOTO, button(page, 'Save'));
  await expect(page.getByRole('alert')).toContainText('is no picture');
  expect(await stored(page, 'entry/')).toEqual([]);

  await pickAndPress(picker, PHOTO, button(page, 'Save'));
  await expect(sides(page).getByRole('img', { name: 'bear' })).toHaveAttribute('src', /^blob:/);
});

test('Save waits for the photo of a player, and saves nothing if that is refused', async ({ page }) => {
  await page.goto('#/settings');
  await button(page, 'Add someone').tap();
  await textbox(page, 'Name').fill('Bruno');
  const bruno = async () => (await stored(page, 'player/')).find(({ name }) => name === 'Bruno');
  await pickAndPress(page.getByLabel('Use a photo'), NO_PHOTO, button(page, 'Save'));
  await expect(page.getByRole('alert')).toContainText('is no picture');
  expect(await bruno()).toBeUndefined();

  await pickAndPress(page.getByLabel('Use a photo'), PHOTO, button(page, 'Save'));
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await bruno()).toHaveProperty('photo', expect.any(String));
});
