import { expectAccessible } from './support/accessible.ts';
import { button, link, startGame, stored, storedRecords } from './support/app.ts';
import { bendTime } from './support/autoplay.ts';
import { moveIn, SAMPLE } from './support/family.ts';
import { faceDown, turn } from './support/memory.ts';
import { soakPlan } from './support/soak.ts';
import { expect, test, watchConsole } from './support/test.ts';

const record = { version: 2, changedAt: 1 };
const entries = ['one', 'two', 'three', 'four'].map((text, index) => ({
  id: text,
  sides: [{ text }, { text: String(index + 1) }],
}));
const FAMILY = {
  ...SAMPLE,
  'setting/language': { ...record, id: 'language', value: 'en' },
  'words/numbers': { ...record, id: 'numbers', name: 'Numbers', entries },
};
const LOCKED = { ...FAMILY, 'setting/lock': { ...record, id: 'lock', value: true } };

const SCREENS = [
  ...['', 'players', 'settings', 'bin', 'leaderboard', 'progress', 'album', 'review?result=game2-1npyjur'],
  ...[
    'decks',
    'decks?deck=numbers',
    'decks?edit=numbers',
    'decks?new=words',
    'decks?at=photos',
    'study?deck=numbers',
    'daily',
    'swap',
    'lotto',
    'lotto/caller',
    'print',
    'get',
    'class',
    'pairs?pairs=2',
    'bear',
    'bingo',
    'bingo/caller',
    'bingo/card',
  ],
];

/** Runs in the page. Mostly it hits controls, which is worse than any child, and it keeps coming back to its screen. */
async function tapAtRandom({ screen, taps, seed }) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const { port1, port2 } = new MessageChannel();
  const nextTask = () => new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)));
  window.print = () => {};
  // Painting would take most of the time, and nobody is looking.
  document.body.style.opacity = '0';
  for (let count = 0; count < taps; count++) {
    if (count % 20 === 0) {
      location.assign(`#/${screen}`);
      await new Promise(requestAnimationFrame);
    }
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const controls = [...scope.querySelectorAll('a, button, input, select, summary')].filter((one) =>
      one.checkVisibility(),
    );
    const target =
      random() < 0.1 ? document.elementFromPoint(random() * innerWidth, random() * innerHeight) : pick(controls);
    // A made-up click on a picture would get through to its disabled button, as no finger does.
    if (target?.closest(':disabled')) continue;
    if (target?.options) {
      target.value = pick(target.options).value;
      target.dispatchEvent(new Event('change', { bubbles: true }));
    } else target?.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
    await nextTask();
    await nextTask();
  }
}

/** What the lock must keep as it is: every record there was, and every setting but the sound, the last choices and a board's view. */
async function guardedRecords(page, known) {
  const isGuarded = (key) =>
    key.startsWith('setting/')
      ? !/\/(muted|choices|deck|recentDecks|recentPlayers|bestOnly)$/.test(key)
      : /^(player|own-deck|entry|media|result|lesson|hand-in)\//.test(key) && key in known;
  return Object.fromEntries(Object.entries(await storedRecords(page)).filter(([key]) => isGuarded(key)));
}

async function unlock(page) {
  const words = await page.locator('.lock-question b').textContent();
  const names = 'one two three four five six seven eight nine'.split(' ');
  await page.getByRole('textbox').fill(
    words
      .split(' · ')
      .map((word) => names.indexOf(word) + 1)
      .join(''),
  );
  await button(page, 'Unlock').tap();
}

test('with the lock on, random taps from every screen change nothing', async ({ page, faults }, info) => {
  const { isSoak, random } = soakPlan(info, 'lock');
  watchConsole(page.context(), faults);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(bendTime, 10);
  await moveIn(page, LOCKED);
  const known = await storedRecords(page);
  const before = await guardedRecords(page, known);
  expect(Object.keys(before)).toContain('own-deck/numbers');
  const escapes = [];
  for (const event of ['filechooser', 'download', 'popup'])
    page.on(event, () => escapes.push(`${event} at ${page.url()}`));
  for (const screen of SCREENS) {
    await page.evaluate(tapAtRandom, { screen, taps: isSoak ? 5000 : 40, seed: 1 + Math.floor(random() * 1e9) });
    expect(await guardedRecords(page, known), `From #/${screen}`).toEqual(before);
  }
  expect(escapes).toEqual([]);
});

test('without the lock, the same taps do harm', async ({ page }) => {
  await moveIn(page, FAMILY);
  const before = await guardedRecords(page, FAMILY);
  await expect(button(page, 'Export backup')).toBeVisible();
  await page.evaluate(tapAtRandom, { screen: 'settings', taps: 60, seed: 1 });
  expect(await guardedRecords(page, FAMILY)).not.toEqual(before);
});

test('the lock is offered with the second player, opens to a reader, and closes again on Home', async ({ page }) => {
  await page.goto('#/players');
  for (const opener of ['Change Fox', 'Add someone']) {
    await expect(button(page, 'Turn on')).toBeHidden();
    await button(page, opener).tap();
    await button(page, 'Save').tap();
  }
  await button(page, 'Turn on').tap();
  await button(page, 'Change Frog').tap();
  await page.getByRole('textbox').fill('1111');
  await button(page, 'Unlock').tap();
  await expect(page.getByRole('alert')).toContainText('Not quite');
  await expectAccessible(page);
  await unlock(page);
  await expect(page.getByRole('dialog', { name: 'Change Frog' })).toBeVisible();

  await page.goto('#/');
  await link(page, 'Settings').tap();
  await expect(page.getByRole('heading', { name: 'For grown-ups' })).toBeVisible();
  await unlock(page);
  await page.getByLabel(/^Grown-ups’ lock/).uncheck();
  await link(page, 'Home').tap();
  await link(page, 'Settings').tap();
  await expect(button(page, 'Export backup')).toBeVisible();
});

test('with the lock on, it takes a grown-up to store a new player or to end a game in progress', async ({ page }) => {
  const question = page.getByRole('dialog', { name: 'For grown-ups' });
  async function expectToBeAsked(name) {
    await button(page, name).press('Enter');
    await expect(question).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(question).toBeHidden();
  }
  await moveIn(page, LOCKED);
  await page.goto('#/pairs?people=5');
  await expectToBeAsked('Add someone');
  await expectToBeAsked('Play');
  expect(await stored(page, 'player/')).toHaveLength(4);

  await startGame(page, '#/pairs?pairs=3&bots=hard');
  await turn(page, 1);
  await page.goto('#/pairs?pairs=4&bots=hard');
  await expectToBeAsked('Play');
  await button(page, 'Back to that game').tap();
  await button(page, 'Restart').tap();
  await expectToBeAsked('Start over');
  await button(page, 'Start over').press('Enter');
  await unlock(page);
  await expect(faceDown(page)).toHaveCount(6);

  // The answer was for that once.
  await turn(page, 1);
  await button(page, 'Restart').tap();
  await expectToBeAsked('Start over');
});
