import { button, endDialog, link, seats, stored } from './support/app.ts';
import { call } from './support/bingo.ts';
import { squareFor } from './support/lotto.ts';
import { card, faceDown, groupsOf } from './support/memory.ts';
import { asked, makeWordDeck } from './support/study.ts';
import { withSwitches } from './support/switches.ts';
import { expect, test } from './support/test.ts';

const radio = (page, name) => page.getByRole('radio', { name });

async function dealOf(page, game) {
  await expect(button(page, 'Pause')).toBeVisible();
  return (await stored(page, `save/${game}`))[0].setup.deal;
}

async function playAgain(page, press) {
  await page.clock.runFor(1000);
  await press(button(page, 'Play again'));
  await expect(endDialog(page)).toBeHidden();
  expect(await stored(page, 'result')).toHaveLength(1);
}

test('Pairs is played from Home to Play again with the space bar alone', async ({ page }) => {
  const press = await withSwitches(page, 1);
  await press(link(page, /^Pairs/));
  await press(radio(page, '3×2'));
  await press(button(page, 'Play'));
  for (const number of groupsOf('pairs', 3, await dealOf(page, 'pairs')).flat()) await press(card(page, number));
  await playAgain(page, press);
});

test('Lotto is played from Home to Play again with the space bar alone', async ({ page }) => {
  const press = await withSwitches(page, 1);
  await press(link(page, /^Lotto/));
  await press(button(page, 'Play'));
  await expect(button(page, 'Pause')).toBeVisible();
  await page.clock.runFor(800);
  await expect(call(page)).toBeVisible();
  while (!(await button(page, 'Bingo!').count())) {
    await press(button(page, (await page.evaluate(squareFor, [''])) ?? 'Next call'));
    await page.clock.runFor(400);
  }
  await press(button(page, 'Bingo!'));
  await playAgain(page, press);
});

test('Bear in Mind is played from Home to Play again with two keys', async ({ page }) => {
  const press = await withSwitches(page, 2);
  await press(link(page, /^Bear in Mind/));
  await press(radio(page, /Small/));
  await press(button(page, 'Play'));
  for (const group of groupsOf('bear', 'small', await dealOf(page, 'bear'))) {
    for (const [nth, number] of group.entries()) {
      if (nth > 1) await press(button(page, /^Risk/));
      await press(card(page, number));
    }
  }
  await playAgain(page, press);
});

test('Study is reached from a deck’s page, and asks nobody with switches to type', async ({ page }) => {
  const press = await withSwitches(page, 2);
  const deckPage = await makeWordDeck(page);
  await page.goto('#/');
  await page.goto(deckPage);
  await press(button(page, 'Study'));
  for (let now; (now = await asked(page));) {
    await page.clock.runFor(1000);
    if (now.step === 'choose') await press(button(page, now.answer));
    if (now.step === 'recall') for (const name of ['Turn the card', /^I knew it/]) await press(button(page, name));
    await press(button(page, 'Next'));
  }
  await expect(page.getByTestId('round-end')).toBeVisible();
});

test('only the turns and the card of the player with switches are scanned', async ({ page }) => {
  const press = await withSwitches(page, 2);
  const lit = page.locator('[data-lit]');
  const [[one], [other], [third], [fourth]] = groupsOf('pairs', 8, 'OAK7');
  await page.goto('#/pairs?people=2&deal=OAK7');
  await press(button(page, 'Play'));
  for (const number of [one, other]) await press(card(page, number));
  await page.clock.runFor(1200);
  await expect(seats(page).last()).toHaveAttribute('aria-current', 'true');
  await expect(lit).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(faceDown(page)).toHaveCount(16);
  for (const number of [third, fourth]) await card(page, number).tap();
  await page.clock.runFor(1200);
  await expect(lit).toHaveCount(4);

  await page.goto('#/lotto?people=2');
  await press(button(page, 'Play'));
  await expect(seats(page).first().locator(lit)).toHaveCount(3);
  for (let step = 0; step < 8; step++) {
    await page.keyboard.press('Space');
    await expect(seats(page).last().locator(lit)).toHaveCount(0);
  }
});
