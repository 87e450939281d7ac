import { button, endDialog, listen, seats, startGame, stopTime, tabTo, untilEndDialog } from './support/app.ts';
import { card, cards, faceDown, groupsOf } from './support/memory.ts';
import { expect, test } from './support/test.ts';

test.use({ hasTouch: false });
test.beforeEach(({ page }) => stopTime(page));

async function startByKeys(page, hash) {
  await page.goto(hash);
  await tabTo(page, button(page, 'Play'));
  await page.keyboard.press('Enter');
  await tabTo(page, card(page, 1));
}

/** Goes to each card by the arrows, on a grid four cards wide, and turns it. */
async function turnByKeys(page, ...numbers) {
  for (const number of numbers) {
    const from = Number(await page.evaluate(() => /\d+/.exec(document.activeElement.ariaLabel)[0])) - 1;
    const down = Math.floor((number - 1) / 4) - Math.floor(from / 4);
    const right = ((number - 1) % 4) - (from % 4);
    for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down > 0 ? 'ArrowDown' : 'ArrowUp');
    for (let step = 0; step < Math.abs(right); step++)
      await page.keyboard.press(right > 0 ? 'ArrowRight' : 'ArrowLeft');
    await expect(card(page, number)).toBeFocused();
    await page.keyboard.press(number % 2 ? 'Enter' : 'Space');
  }
}

test('Pairs is finished by keys alone, and each card, miss, turn and match is announced once', async ({ page }) => {
  const groups = groupsOf('pairs', 6, 'ELM');
  const [[a1], [b1]] = groups;
  await startByKeys(page, '#/pairs?pairs=6&deal=ELM&people=2');
  await expect(card(page, 7)).toHaveAccessibleDescription('row 2, column 3');
  const heard = await listen(page);
  await turnByKeys(page, a1, b1);
  await page.clock.runFor(1200);
  await turnByKeys(page, ...groups.flat());
  await untilEndDialog(page);
  await expect(endDialog(page)).toHaveAccessibleName('Frog wins. Well done!');
  await expect(endDialog(page)).toHaveAccessibleDescription(/5 of 5 stars/);

  const shown = (number, more = '') => expect.stringMatching(new RegExp(`^Card ${number}, [\\w ,]+\\.${more}$`));
  expect(await heard()).toEqual([
    shown(a1),
    shown(b1, ' No match.'),
    'Frog’s turn.',
    ...groups.flatMap(([first, second], won) => [
      shown(first),
      shown(second, ` A match! Frog has ${won + 1} points?.`),
    ]),
  ]);
  await tabTo(page, button(page, 'Play again'));
  await page.keyboard.press('Enter');
  await expect(faceDown(page)).toHaveCount(12);
});

test('Bear in Mind is finished by keys alone, and each choice is announced', async ({ page }) => {
  const groups = groupsOf('bear', 'small', 'DEN');
  await startByKeys(page, '#/bear?deck=small&deal=DEN');
  const heard = await listen(page);
  await turnByKeys(page, ...groups[3].slice(0, 2));
  await page.keyboard.press('t');
  await turnByKeys(page, groups[3][2]);
  await page.clock.runFor(1200);
  for (const [first, second, ...more] of groups.toSpliced(3, 1)) {
    await turnByKeys(page, first, second);
    for (const number of more) {
      await page.keyboard.press('r');
      await turnByKeys(page, number);
    }
  }
  await untilEndDialog(page);
  await expect(endDialog(page)).toHaveAccessibleDescription(/23\s*points/);
  const said = await heard();
  const times = (words) => said.filter((line) => line.includes(words)).length;
  expect(['Take 2 points, or risk', 'Take 5 points, or risk', 'risks one more', 'An obstacle ends'].map(times)).toEqual(
    [3, 1, 3, 1],
  );
});

test('a bot’s cards are announced', async ({ page }) => {
  const [[a1], [b1]] = groupsOf('pairs', 6, 'ELM');
  await startByKeys(page, '#/pairs?pairs=6&deal=ELM&bots=easy');
  await turnByKeys(page, a1, b1);
  const heard = await listen(page);
  while ((await heard()).length < 3) await page.clock.runFor(300);
  const turned = expect.stringMatching(/^Easy bot turns: Card \d+, \w+/);
  expect(await heard()).toEqual(['Easy bot’s turn.', turned, turned]);
});

test('P pauses, S restarts and ? lists the keys', async ({ page }) => {
  await startByKeys(page, '#/bear?deck=small');
  await page.keyboard.press('Enter');
  await page.keyboard.press('p');
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(card(page, 1)).toBeFocused();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog').locator('kbd')).toHaveText([
    '← ↑ → ↓',
    'Enter, Space',
    'T',
    'R',
    'P',
    'S',
    '?',
  ]);
  await page.keyboard.press('Escape');
  await expect(card(page, 1)).toBeFocused();
  await page.keyboard.press('s');
  await tabTo(page, button(page, 'Start over'));
  await page.keyboard.press('Enter');
  await expect(faceDown(page)).toHaveCount(16);
  await page.keyboard.press('ArrowDown');
  await expect(card(page, 1)).toBeFocused();
});

test.describe('with a finger too', () => {
  test.use({ hasTouch: true });

  test('letter keys can be switched off', async ({ page }) => {
    await page.goto('#/settings');
    await page.getByLabel(/^Letter keys/).uncheck();
    await startGame(page, '#/pairs');
    await expect(seats(page)).toHaveCount(1);
    await page.keyboard.press('p');
    await expect(cards(page)).toHaveCount(16);
    await expect(button(page, 'Resume')).toBeHidden();
  });
});
