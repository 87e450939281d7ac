import { afterClaim, canClaim } from '../src/games/baryon-bingo/hand.ts';
import { rules as bingo } from '../src/games/baryon-bingo/rules.ts';
import { stopTime, tabTo, untilEndDialog } from './support/app.ts';
import { TOO_EARLY } from './support/bingo.ts';
import { moveIn, SAMPLE } from './support/family.ts';
import { groupsOf, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

test.use({ locale: 'ar-EG' });

const cardAt = (page, number) => page.locator('button.card').nth(number - 1);
const focusBox = (page) => page.evaluate(() => document.activeElement.getBoundingClientRect().toJSON());

/** Presses whichever arrow points at the card on the screen, until it has the focus. */
async function walkTo(page, number) {
  const goal = await cardAt(page, number).boundingBox();
  for (let from = await focusBox(page); ;) {
    const [across, down] = [(goal.x - from.x) / from.width, (goal.y - from.y) / from.height].map(Math.round);
    if (!across && !down) return;
    const [axis, sign] = across ? ['x', Math.sign(across)] : ['y', Math.sign(down)];
    await page.keyboard.press({ x: ['ArrowLeft', 'ArrowRight'], y: ['ArrowUp', 'ArrowDown'] }[axis][Number(sign > 0)]);
    const to = await focusBox(page);
    expect(Math.sign(to[axis] - from[axis])).toBe(sign);
    from = to;
  }
}

const WAYS = {
  touch: {
    press: (page, selector) => page.locator(selector).tap({ force: true }),
    turn,
  },
  keyboard: {
    async press(page, selector) {
      await tabTo(page, page.locator(selector));
      await page.keyboard.press('Enter');
    },
    async turn(page, number) {
      await tabTo(page, page.locator('button.card[tabindex="0"]'));
      await walkTo(page, number);
      await page.keyboard.press('Enter');
    },
  },
};

for (const [way, { press, turn }] of Object.entries(WAYS)) {
  async function start(page, hash) {
    await stopTime(page);
    await page.goto(hash);
    await press(page, '.set-up > footer > .big');
    await expect(page.getByTestId('seat')).toBeVisible();
  }

  for (const [game, size, query] of [
    ['pairs', 3, 'pairs=3'],
    ['bear', 'small', 'deck=small'],
  ]) {
    test(`${game} is finished in Arabic by ${way}`, async ({ page }) => {
      await start(page, `#/${game}?${query}&deal=NILE`);
      for (const group of groupsOf(game, size, 'NILE')) {
        for (const [place, number] of group.entries()) {
          if (place > 1) await press(page, '.bear-choice.risk');
          await turn(page, number);
        }
      }
      await untilEndDialog(page);
      await expect(page.locator('.end-dialog').getByTestId('moves')).toHaveText(/^\d+$/);
    });
  }

  test(`bingo is finished in Arabic by ${way}`, async ({ page }) => {
    await start(page, '#/bingo?pace=manual&deal=A3');
    const { bag, hands } = bingo.deal({ size: 'manual', deal: 'A3', seats: [{}], first: 0, hold: 1200 });
    let [hand] = hands;
    for (const quark of bag.inside) {
      if (hand.held.length === 3) break;
      await page.clock.runFor(1500 + TOO_EARLY);
      await expect(page.getByTestId('call')).toHaveText(/^[\p{Script=Arabic} ]+$/u);
      await press(page, canClaim(hand, quark) ? '.buzzer' : '.next-call');
      if (canClaim(hand, quark)) hand = afterClaim(hand, quark, 0);
    }
    await page.clock.runFor(500);
    await press(page, '.buzzer.bingo');
    await untilEndDialog(page);
    await expect(page.locator('.end-dialog').getByTestId('stars')).toHaveAccessibleName(/5.*5/);
  });
}

test('the screen mirrors, and the cards, their numbers and the clock do not', async ({ page }) => {
  await page.goto('#/pairs?pairs=3&people=2');
  await page.locator('.set-up > footer > .big').tap();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(cardAt(page, 2)).toHaveAccessibleName(/\b2\b/);
  await expect(page.getByTestId('time')).toHaveText(/^0:\d\d$/);
  const xOf = async (target) => (await target.boundingBox()).x;
  expect(await xOf(cardAt(page, 1))).toBeLessThan(await xOf(cardAt(page, 2)));
  await page.goto('#/');
  const tiles = page.locator('.game-tile');
  await expect(tiles).toHaveCount(4);
  expect(await xOf(tiles.first())).toBeGreaterThan(await xOf(tiles.last()));
});

test('a name keeps its own direction inside an Arabic sentence', async ({ page }) => {
  await moveIn(page, { ...SAMPLE, 'setting/language': undefined });
  await expect(page.locator('[aria-label*="\u2068Zoë \\"Z\\", Jr.\u2069"]').first()).toBeVisible();
});
