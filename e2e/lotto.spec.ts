import {
  button,
  choose,
  endDialog,
  fingers,
  link,
  moreChoices,
  reload,
  rows,
  seats,
  startGame,
  stopTime,
  stored,
  untilEndDialog,
  untilOfflineReady,
} from './support/app.ts';
import { call } from './support/bingo.ts';
import { squareFor, textsOn } from './support/lotto.ts';
import { DECK, openDeck, textbox, WORDS } from './support/sending.ts';
import { expect, test } from './support/test.ts';

test('four mark at once, and the game is saved, ranked and reviewed', async ({ page }) => {
  await stopTime(page);
  await startGame(page, '#/lotto?people=4&deal=OAK7');
  await page.clock.runFor(800);
  const touch = await fingers(page);

  /** Everybody who has the call puts a finger down before anybody lifts one. Gives how many they are. */
  async function markAll() {
    const names = await Promise.all([0, 1, 2, 3].map((seat) => page.evaluate(squareFor, [`[data-seat="${seat}"]`])));
    const squares = names.flatMap((name, seat) => (name ? [[seat, button(seats(page).nth(seat), name)]] : []));
    for (const [seat, square] of squares) await touch.down({ [seat]: square });
    for (const [seat] of squares) await touch.lift(seat);
    for (const [, square] of squares) await expect(square).toHaveAttribute('aria-pressed', 'true');
    return squares.length;
  }

  const called = await call(page).textContent();
  const wrong = button(seats(page).first(), new RegExp(`^Square \\d, (?!${called}$)`)).first();
  await wrong.tap();
  await expect(wrong).toHaveAttribute('aria-pressed', 'false');
  const together = [await markAll()];

  await reload(page);
  await expect(button(page, 'Resume')).toBeVisible();
  await expect(call(page)).toHaveCount(0);
  await button(page, 'Resume').tap();
  await expect(call(page)).toHaveText(called);

  while (!(await button(page, 'Bingo!').count())) {
    await button(page, 'Next call').press('Enter');
    await page.clock.runFor(400);
    together.push(await markAll());
  }
  expect(Math.max(...together)).toBeGreaterThan(1);
  await button(page, 'Bingo!').first().tap();
  await page.clock.runFor(1000);
  await untilEndDialog(page);
  expect((await stored(page, 'result'))[0].scores.map(({ stars }) => stars)).toEqual([4, 5, 5, 5]);

  await link(endDialog(page), 'Review').click();
  await expect(page.getByText(/^Wrong square: /)).toHaveCount(1);
  await page.goto('#/leaderboard');
  await expect(rows(page)).toHaveCount(4);
  await expect(rows(page).last()).toContainText('Fox');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a teacher prints 28 cards, calls, checks claims, and uses the cards again', async ({ page, site }) => {
    await openDeck(page);
    await untilOfflineReady(page);
    site.stop();
    await page.goto(`#/print?game=lotto&with=${DECK}&grid=4`);
    await reload(page);
    await page.getByLabel('How many play?').fill('28');
    await expect(page.getByRole('status')).toHaveText('28 cards: 7 pages.');
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    expect(pdf.match(/\/MediaBox/g)).toHaveLength(7);
    const printed = await textsOn(page.locator('.paper-lotto').nth(27));

    // The deck goes, and the cards must not mind.
    await expect.poll(() => stored(page, 'pool/')).toHaveLength(1);
    await page.goto(`#/decks?edit=${DECK}`);
    await button(page, 'Delete deck').click();
    await button(page.getByRole('dialog'), 'Delete').click();
    await expect.poll(() => stored(page, 'own-deck/')).toEqual([]);

    async function check() {
      await button(page, 'Check a card').press('Enter');
      await textbox(page, 'Card number').fill('28');
      await button(page, 'Check').press('Enter');
      return page.getByTestId('verdict');
    }
    async function callOn(count) {
      const calls = [];
      while (calls.length < count) {
        await expect(call(page)).not.toHaveText(calls.at(-1) ?? '');
        calls.push(await call(page).textContent());
        if (calls.length < count) await page.keyboard.press('PageDown');
      }
      return calls;
    }

    await page.setViewportSize({ width: 1920, height: 1080 });
    await startGame(page, '#/lotto/caller');
    const first = await callOn(3);
    await page.keyboard.press('ArrowLeft');
    await expect(call(page)).toHaveText(first[1]);
    await button(page, 'Show the answer').click();
    await expect(page.locator('.lotto-answer')).toHaveText(Object.fromEntries(WORDS)[first[1]]);

    await expect(await check()).toHaveAttribute('data-wins', 'false');
    expect(await textsOn(page.getByRole('dialog'))).toEqual(printed);
    await page.keyboard.press('ArrowRight');
    await callOn(25);
    await expect(await check()).toHaveAttribute('data-wins', 'true');
    expect(await page.locator('.lotto-square.won').count()).toBeGreaterThanOrEqual(4);
    await button(page, 'Go on for a full card').click();
    await expect(page.getByText('Game 1 · A full card')).toBeVisible();

    await startGame(page, '#/lotto/caller/new');
    await expect(page.getByText('Game 2')).toBeVisible();
    expect(await callOn(3)).not.toEqual(first);
    await check();
    expect(await textsOn(page.getByRole('dialog'))).toEqual(printed);
  });
});

test('a phone without the deck gets the caller’s card, and keeps its marks', async ({ page, otherTablet: phone }) => {
  await openDeck(page);
  await page.goto(`#/lotto/caller?with=${DECK}&grid=3`);
  await moreChoices(page);
  await choose(page, 'dog');
  await button(page, 'Play').tap();
  await button(page, 'Cards on phones').click();
  const address = await page
    .getByRole('dialog')
    .getByRole('link')
    .evaluate((link) => link.href);
  await page.keyboard.press('PageDown');
  await button(page, 'Check a card').press('Enter');
  await textbox(page, 'Card number').fill('17');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('verdict')).toBeVisible();

  await phone.goto(address);
  await textbox(phone, 'Card number').fill('201');
  await button(phone, 'OK').click();
  await expect(phone.getByRole('alert')).toContainText('1 to 200');
  await textbox(phone, 'Card number').fill('17');
  await phone.keyboard.press('Enter');
  for (const square of [1, 5, 9]) await button(phone, new RegExp(`^Square ${square}, d`)).click();
  expect(await textsOn(phone)).toEqual(await textsOn(page.getByRole('dialog')));
  await reload(phone);
  await expect(phone.getByRole('status')).toHaveText('Bingo!');

  await phone.goto(address.slice(0, -9));
  await expect(phone.getByRole('alert')).toContainText('Scan the code again');
});

test('a deck that is made from the print page leads back there, for as many players', async ({ page }) => {
  await page.goto('#/print?game=lotto');
  await page.getByLabel('How many play?').fill('28');
  await link(page, 'New word deck').tap();
  await textbox(page, 'Word list').fill(Array.from({ length: 12 }, (_, row) => `word ${row}\tWort ${row}`).join('\n'));
  await button(page, 'Save deck').tap();
  await expect(page.getByText('28 cards: 7 pages.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(/Wort 1.*\+ 4 pages/);
});
