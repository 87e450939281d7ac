import { button, endDialog, fingers, startGame, stopTime, untilEndDialog } from './support/app.ts';
import { bingoButton, buzzer, call, held, playBingoToEnd, seat, untilCall } from './support/bingo.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ page }) => stopTime(page));

async function claimOne(page, index) {
  await untilCall(page, (seats) => seats[index].canUse);
  await buzzer(page, index).tap();
}

for (const [earlier, later, laterCanUse] of [
  [1, 0, true],
  [0, 1, false],
] as const) {
  test(`the earlier touch wins, and a later one that ${laterCanUse ? 'can' : 'cannot'} use it is free`, async ({
    page,
  }) => {
    await startGame(page, '#/bingo?people=2&pace=manual&deal=QUARK');
    await claimOne(page, later);
    await untilCall(page, (seats) => seats[earlier].canUse && seats[later].canUse === laterCanUse);
    const before = await held(page);
    const touch = await fingers(page);
    await touch.down({ 1: buzzer(page, earlier) });
    await touch.down({ 2: buzzer(page, later) });
    await touch.lift(1, 2);
    await expect.poll(() => held(page)).toEqual(before.with(earlier, before[earlier] + 1));
    await expect(seat(page, later)).not.toContainText(/You/);
  });
}

test('at one instant, a seat that cannot use the quark does not keep it from one that can', async ({ page }) => {
  await startGame(page, '#/bingo?people=6&pace=manual&deal=QUARK');
  await untilCall(page, (seats) => !seats[4].canUse && seats[0].canUse);
  await (await fingers(page)).down({ 1: buzzer(page, 4), 2: buzzer(page, 0) });
  await expect.poll(() => held(page)).toEqual([1, 0, 0, 0, 0, 0]);
});

test('a resting finger blocks nobody, and does not shout again when it lifts', async ({ page }) => {
  await startGame(page, '#/bingo?people=2&pace=manual&deal=QUARK');
  const touch = await fingers(page);
  const tap = async (target) => {
    await touch.down({ 2: target });
    await touch.lift(2);
  };
  await touch.down({ 1: buzzer(page, 0) });
  await untilCall(page);
  await tap(button(page, 'Next quark'));
  await expect(call(page)).toHaveCount(0);
  await untilCall(page, (seats) => seats.every(({ canUse }) => canUse), tap);
  await tap(buzzer(page, 1));
  await expect.poll(() => held(page)).toEqual([0, 1]);
  await untilCall(page, ([first]) => first.canUse, tap);
  await touch.lift(1);
  await expect(call(page)).toBeVisible();
  expect(await held(page)).toEqual([0, 1]);
});

test('a mouse shouts as its button goes down, and not again as it comes up', async ({ page }) => {
  await startGame(page, '#/bingo?deal=QUARK');
  await untilCall(page, ([only]) => only.canUse);
  await buzzer(page, 0).hover();
  await page.mouse.down();
  await expect.poll(() => held(page)).toEqual([1]);
  await untilCall(page);
  await page.mouse.up();
  await expect(call(page)).toBeVisible();
  expect(await held(page)).toEqual([1]);
});

for (const key of ['q', 'Enter']) {
  test(`${key} held down is one shout`, async ({ page }) => {
    await startGame(page, '#/bingo?deal=QUARK');
    await expect(buzzer(page, 0)).toHaveAttribute('aria-keyshortcuts', 'q');
    await untilCall(page, ([only]) => only.canUse);
    await buzzer(page, 0).focus();
    await page.keyboard.down(key);
    await expect.poll(() => held(page)).toEqual([1]);
    await untilCall(page);
    await page.keyboard.down(key);
    await expect(call(page)).toBeVisible();
    expect(await held(page)).toEqual([1]);
  });
}

test('a false call says why, gives a quark back, and shuts the seat out of that call alone', async ({ page }) => {
  await startGame(page, '#/bingo?pace=manual&deal=QUARK');
  await claimOne(page, 0);
  await claimOne(page, 0);
  const { call: words } = await untilCall(page, ([{ slots }], words) => {
    const [colour, flavour] = words.split(' ');
    return slots.includes(`${flavour}, empty`) && slots.some((slot) => slot.endsWith(colour));
  });
  // On the way here, one usable quark went by.
  await expect(page.getByTestId('stars')).toHaveAccessibleName('4 of 5 stars');
  await buzzer(page, 0).tap();
  await expect(seat(page, 0)).toContainText(`You already have ${words.split(' ')[0]}`);
  await buzzer(page, 0).tap();
  expect(await held(page)).toEqual([1]);
  await expect(page.getByTestId('stars')).toHaveAccessibleName('3 of 5 stars');
  await expect(call(page)).toHaveText(words);

  await playBingoToEnd(page);
  await expect(endDialog(page).getByTestId('stars')).toHaveAccessibleName('3 of 5 stars');
});

test('a double tap on the last claim is not the winning shout', async ({ page }) => {
  await startGame(page, '#/bingo?pace=manual&deal=QUARK');
  for (let claims = 0; claims < 3; claims++) await claimOne(page, 0);
  await bingoButton(seat(page, 0)).tap();
  await page.clock.runFor(30_000);
  await expect(call(page)).toHaveCount(0);
  await button(page, 'Pause').tap();
  await button(page, 'Resume').tap();
  await bingoButton(seat(page, 0)).tap();
  await untilEndDialog(page);
  await expect(endDialog(page)).toBeVisible();
});
