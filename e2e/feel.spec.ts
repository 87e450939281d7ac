import { DECKS } from '../src/pictures/decks.ts';
import { button, choose, endDialog, reload, startGame } from './support/app.ts';
import { card, clearTable, groupsOf, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const groups = groupsOf('pairs', 3, 'ASH');

/** Gives a function that lists every property that an animation or a transition has moved since. */
async function watchMotion(page) {
  await page.evaluate(() => {
    window.moved = new Set();
    const note = () => {
      const frames = document.getAnimations().flatMap(({ effect }) => effect.getKeyframes());
      for (const { offset, computedOffset, easing, composite, ...properties } of frames)
        for (const property of Object.keys(properties)) window.moved.add(property);
      requestAnimationFrame(note);
    };
    note();
  });
  return () => page.evaluate(() => [...window.moved].filter((property) => property !== 'pointerEvents').sort());
}

for (const [reducedMotion, properties] of [
  ['no-preference', ['opacity', 'transform']],
  ['reduce', []],
]) {
  test(`with reduced motion at ${reducedMotion}, a game moves only [${properties}]`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await startGame(page, '#/pairs?pairs=3&deal=ASH');
    const moved = await watchMotion(page);
    await turn(page, groups[1][0], groups[2][0]);
    await clearTable(page, groups);
    await button(page, 'Play again').tap();
    expect(await moved()).toEqual(properties);
  });
}

test('cards make sounds until the table’s mute switch is pressed, which is remembered', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
    const Context = AudioContext;
    window.AudioContext = function () {
      return (window.audio = new Context());
    };
  });
  await startGame(page, '#/pairs?pairs=3&deal=ASH');
  await page.waitForFunction(() => window.audio.state === 'running');
  await turn(page, ...groups[0]);
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(2);
  await button(page, 'Mute').tap();
  const notes = await page.evaluate(() => window.notes);
  await clearTable(page, groups.slice(1));
  expect(await page.evaluate(() => window.notes)).toBe(notes);
  await reload(page);
  await button(endDialog(page), 'Play again').tap();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
});

test('the table has no long-press menu, selection, double-tap zoom or pull-to-refresh', async ({ page }) => {
  await startGame(page, '#/pairs');
  const found = await card(page, 1).evaluate((one) => ({
    hasMenu: one.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true })),
    selection: getComputedStyle(one).userSelect,
    touch: getComputedStyle(one).touchAction,
    overscroll: getComputedStyle(document.documentElement).overscrollBehaviorY,
  }));
  expect(found).toEqual({ hasMenu: false, selection: 'none', touch: 'manipulation', overscroll: 'none' });
});

test('the theme follows the device until one is chosen', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#/settings');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(28, 24, 20)');
  await choose(page, 'Light');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(251, 243, 226)');
});

test('another deck gives other faces', async ({ page }) => {
  await page.goto('#/pairs');
  await choose(page, 'Things that go');
  await button(page, 'Play').tap();
  await turn(page, 1);
  const source = await card(page, 1).locator('img').getAttribute('src');
  expect(DECKS.vehicles.map((name) => `pictures/${name}.svg`)).toContain(source);
});
