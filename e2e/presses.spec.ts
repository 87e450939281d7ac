import { finishAnimations } from './support/accessible.ts';
import {
  button,
  changePlayer,
  endDialog,
  link,
  moreChoices,
  seats,
  startGame,
  stopTime,
  storedRecords,
  storeRecords,
} from './support/app.ts';
import { moveIn, SAMPLE_2 } from './support/family.ts';
import { card, clearTable, faceDown, groupsOf, labels, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

// The page's time stands still, so each test says exactly how far apart its presses are.
test.beforeEach(({ page }) => stopTime(page));

const groups = groupsOf('pairs', 3, 'ASH');

async function middleOf(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps, waits until `change` shows what the tap has done, and taps 200 ms later and a little aside. */
async function doubleTap(page, target, change) {
  await page.clock.runFor(500);
  const { x, y } = await middleOf(target);
  await page.touchscreen.tap(x, y);
  await change();
  await page.clock.runFor(200);
  await page.touchscreen.tap(x + 5, y - 5);
  return { x, y };
}

/** A finger that comes down on `from`, moves in small steps by `drift`, and lifts after `lasts`. */
async function presser(page) {
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  return async (from, drift, lasts) => {
    await touch('touchStart', from);
    for (const share of [0.5, 1]) await touch('touchMove', { x: from.x + drift * share, y: from.y });
    await page.clock.runFor(lasts);
    await touch('touchEnd');
  };
}

test('a double tap is one tap on a new screen, under a cover or a dialog that closes, and in a list', async ({
  page,
}) => {
  await page.goto('#/pairs?pairs=3&people=4');
  const removers = button(page, /leaves the table$/);
  await expect(removers).toHaveCount(4);
  await doubleTap(page, removers.nth(1), () => expect(removers).toHaveCount(3));
  await button(page, 'Play').tap();
  await expect(seats(page)).toHaveCount(3);

  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await button(page, 'Pause').tap();
  const spot = await doubleTap(page, button(page, 'Resume'), () => expect(card(page, 1)).toBeVisible());
  await expect(faceDown(page)).toHaveCount(6);
  // The same spot, once it is meant.
  await page.clock.runFor(200);
  await page.touchscreen.tap(spot.x, spot.y);
  await expect(faceDown(page)).toHaveCount(5);

  await doubleTap(page, link(page, 'Home'), () => expect(link(page, /Continue/)).toBeVisible());
  await doubleTap(page, link(page, /Continue/), () => expect(card(page, 1)).toBeVisible());
  await expect(faceDown(page)).toHaveCount(5);

  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await clearTable(page, groups);
  await finishAnimations(page);
  await doubleTap(page, button(endDialog(page), 'Play again'), () => expect(faceDown(page)).toHaveCount(6));
  await expect(faceDown(page)).toHaveCount(6);
  // Elsewhere a tap counts at once.
  await turn(page, 1);
  await expect(faceDown(page)).toHaveCount(5);
});

test('a double tap on a photo’s bin removes one photo', async ({ page }) => {
  const deck = SAMPLE_2['deck/garden'];
  const photos = ['Ada', 'Bob', 'Cy'].map((id) => ({ ...SAMPLE_2[`photo/${deck.photos[0]}`], id, name: id }));
  await moveIn(page, {
    'deck/garden': { ...deck, photos: photos.map(({ id }) => id) },
    ...Object.fromEntries(photos.map((photo) => [`photo/${photo.id}`, photo])),
  });
  await page.goto('#/decks?at=photos');
  const bins = button(page, /^Remove /);
  await expect(bins).toHaveCount(3);
  await doubleTap(page, bins.first(), () => expect(bins).toHaveCount(2));
  expect(Object.values(await storedRecords(page, 'bin/'))).toMatchObject([{ label: { name: 'Ada' } }]);
});

test('a double tap on New game keeps the game in progress', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await turn(page, 1);
  await link(page, 'Home').tap();
  await expect(link(page, /Continue/)).toBeVisible();
  const play = button(page, 'Play');
  await page.clock.runFor(500);
  await doubleTap(page, button(page, 'New game'), async () => {
    // Wherever the layout puts Play, it is now under the finger.
    await play.evaluate((one) =>
      Object.assign(one.style, { position: 'fixed', inset: 0, maxWidth: 'none', width: '100%' }),
    );
  });
  await expect(play).toBeVisible();
  await page.goto('#/pairs');
  await expect(faceDown(page)).toHaveCount(5);
});

test('quick taps on two neighbours both count, and so does a press that drifts inside its card', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=18&deal=ASH');
  const [left, right] = [await card(page, 1).boundingBox(), await card(page, 2).boundingBox()];
  const y = left.y + left.height / 2;
  await page.touchscreen.tap(left.x + left.width - 2, y);
  await page.touchscreen.tap(right.x + 2, y);
  await expect(faceDown(page)).toHaveCount(34);

  await page.clock.runFor(1200);
  const press = await presser(page);
  await press(await middleOf(card(page, 9)), 40, 100);
  await expect(faceDown(page)).toHaveCount(35);
  // One that leaves its card is called off.
  await press(await middleOf(card(page, 15)), left.width, 100);
  await expect(faceDown(page)).toHaveCount(35);
});

for (const people of [1, 2]) {
  test(`with steady taps, ${people} play the same game with long, drifting and repeated presses`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const [[a, twinOfA], [b, twinOfB]] = groupsOf('pairs', 18, 'ASH');
    // A tap of its own ends the hold.
    const taps = [a, b, twinOfB, twinOfB, b, a, twinOfA];
    const press = await presser(page);

    async function play(turnCard) {
      await startGame(page, `#/pairs?pairs=18&deal=ASH&people=${people}`);
      const tables = [];
      for (const number of taps) {
        await turnCard(card(page, number));
        tables.push([await page.getByTestId('moves').textContent(), await labels(page)]);
        await page.clock.runFor(1000);
      }
      return tables;
    }

    await startGame(page, `#/pairs?people=${people}`);
    const stored = Object.entries(await storedRecords(page, 'player/'));
    const gentle = { version: 2, hold: 0, steadyTaps: true };
    await storeRecords(page, Object.fromEntries(stored.map(([key, player]) => [key, { ...player, ...gentle }])));
    await page.reload();

    const clean = await play((target) => target.tap());
    expect(clean.at(-1)[0]).toBe('3');
    const shaky = await play(async (target) => {
      const middle = await middleOf(target);
      const drift = middle.x > 180 ? -40 : 40;
      await press(middle, drift, 1500);
      await page.clock.runFor(500);
      await press(middle, drift, 1500);
    });
    expect(shaky).toEqual(clean);
  });
}

test('a double tap on a button that stays put acts once, and one that steps acts twice', async ({ page }) => {
  const nothing = async () => {};
  await page.goto('#/pairs?pairs=3');
  const sitters = button(page, /leaves the table$/);
  await doubleTap(page, button(page, 'Add Easy bot'), nothing);
  await expect(sitters).toHaveCount(2);
  await moreChoices(page);
  await doubleTap(page, page.getByLabel('Show names'), nothing);
  await expect(page.getByLabel('Show names')).toBeChecked();

  await changePlayer(page, 'Fox', nothing);
  await button(page, 'Add someone').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Fox');
  await page.clock.runFor(500);
  await button(page, 'Save').dblclick();
  await expect(page.getByRole('alert')).toContainText('Somebody is called Fox already');

  await page.goto('#/album?page=days');
  await doubleTap(page, button(page, 'Earlier month'), nothing);
  await expect(page.getByRole('heading', { name: 'April 2026' })).toBeVisible();
});

test.describe('in gentle play', () => {
  const [[a], [b], [c]] = groupsOf('pairs', 18, 'ASH');

  test.beforeEach(async ({ page }) => {
    await changePlayer(page, 'Fox', (dialog) => dialog.getByLabel(/^Gentle play/).check());
    await page.goto('#/pairs?pairs=18&deal=ASH');
  });

  async function tapAfter(page, wait, { x, y }) {
    await page.clock.runFor(wait);
    await page.touchscreen.tap(x, y);
  }

  test('a shaky press on Play or Resume turns no card, for as long as the shaking lasts', async ({ page }) => {
    for (const name of ['Play', 'Resume']) {
      const spot = await middleOf(button(page, name));
      await tapAfter(page, 1000, spot);
      await expect(card(page, 1)).toBeVisible();
      for (const aside of [26, -20, 0]) await tapAfter(page, 600, { ...spot, x: spot.x + aside });
      await expect(faceDown(page)).toHaveCount(36);
      await button(page, 'Pause').tap();
    }
  });

  test('a second press beside a card neither turns its neighbour nor ends the hold', async ({ page }) => {
    await button(page, 'Play').tap();
    const { x, y, width } = await card(page, 1).boundingBox();
    await tapAfter(page, 1000, { x: x + width - 4, y: y + 30 });
    await tapAfter(page, 500, { x: x + width + 22, y: y + 30 });
    await expect(faceDown(page)).toHaveCount(35);

    const other = await card(page, groupsOf('pairs', 18, 'ASH').find((group) => !group.includes(1))[0]).boundingBox();
    await tapAfter(page, 1000, { x: other.x + 4, y: other.y + 30 });
    await tapAfter(page, 500, { x: other.x - 8, y: other.y + 30 });
    await expect(faceDown(page)).toHaveCount(34);
  });

  test('the tap that goes on turns no card', async ({ page }) => {
    await button(page, 'Play').tap();
    for (const number of [a, b, c]) await tapAfter(page, 1000, await middleOf(card(page, number)));
    await expect(faceDown(page)).toHaveCount(36);
  });

  test('a press that slips or lingers on any button is one press', async ({ page }) => {
    const press = await presser(page);
    await press(await middleOf(button(page, 'Add Easy bot')), 30, 100);
    await expect(button(page, /leaves the table$/)).toHaveCount(2);
    await press(await middleOf(button(page, 'More choices')), 30, 700);
    const names = await middleOf(page.getByLabel('Show names'));
    for (const drift of [30, 0, 30]) await press(names, drift, 700);
    await expect(page.getByLabel('Show names')).toBeChecked();
    await press(await middleOf(button(page, 'Play')), -30, 1500);
    await expect(seats(page)).toHaveCount(2);
  });
});
