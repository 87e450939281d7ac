/** `npm run screenshots` takes the pictures of the manifest and the README, from the built app. */
import { chromium } from '@playwright/test';
import { luckFrom } from '../src/games/random.ts';
import { finishAnimations } from './support/accessible.ts';
import { startGame, stopTime } from './support/app.ts';
import { buzzer, untilCall } from './support/bingo.ts';
import { launchOptions } from './support/browser.ts';
import { importRecords, playerRecord, resultRecord } from './support/family.ts';
import { groupsOf, turn } from './support/memory.ts';
import { startSite } from './support/site.ts';

const TABLET = { width: 1180, height: 820 };
const site = await startSite();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ baseURL: site.url, viewport: TABLET, hasTouch: true, locale: 'en-GB' });
// tsx wraps named functions in a call to this, also in those that are sent to the page.
await page.addInitScript('globalThis.__name = (named) => named');

async function shoot(path, selector) {
  await page.locator(selector).last().waitFor();
  await page.waitForLoadState('networkidle');
  await finishAnimations(page);
  await page.screenshot({ path });
}

const looks = { fox: 'orange', frog: 'green', owl: 'blue' };
const players = Object.entries(looks).map(([picture, colour]) => ({
  ...playerRecord(picture, picture[0].toUpperCase() + picture.slice(1)),
  picture,
  colour,
}));
const luck = luckFrom('screenshots');
const results = Array.from({ length: 40 }, (_, game) => {
  const moves = Math.round(27 - game / 3 + 4 * luck(game)) - (game === 39 ? 2 : 0);
  const score = {
    moves,
    time: Math.round(moves * (2900 + 500 * luck(-game))),
    stars: 1 + [15, 20, 26, 34].filter((most) => moves <= most).length,
  };
  return resultRecord(
    `r${game}`,
    game % 2 ? 'fox' : players[1 + (game % 4) / 2].id,
    score,
    Date.UTC(2026, 5, 15, 8) - (39 - game) * 4e7,
  );
});

await stopTime(page);
await importRecords(page, { players, results });
await page.goto('#/leaderboard');
await shoot('docs/pictures/leaderboard.png', '.chart');

await startGame(page, '#/bear?people=2&bots=easy&deal=DEN');
const bear = groupsOf('bear', 'full', 'DEN');
await turn(page, ...bear[0], ...bear[1], bear[2][0], bear[3][0]);
await page.clock.runFor(19_000);
await turn(page, ...bear[2], ...bear[11].slice(0, 2));
await shoot('docs/pictures/bear.png', '.card.up img');

await startGame(page, '#/bingo?people=3&bots=easy&pace=manual&deal=DEN');
for (const seat of [0, 1, 2, 0]) {
  await untilCall(page, (seats) => seats[seat].canUse);
  await buzzer(page, seat).tap();
}
await untilCall(page);
await shoot('public/screenshots/bingo.png', '[data-testid=call]');

await startGame(page, '#/pairs/new?with=ready-pictures-de&pairs=6&deal=ELM');
const words = groupsOf('pairs', 6, 'ELM');
await turn(page, ...words[0], ...words[1], ...words[2], words[3][0]);
await page.clock.runFor(11_000);
await shoot('docs/pictures/words.png', '.card.up');

await page.setViewportSize({ width: 390, height: 780 });
await startGame(page, '#/pairs?pairs=6&deal=OAK');
const pairs = groupsOf('pairs', 6, 'OAK');
await turn(page, ...pairs[0], pairs[1][0], pairs[2][0], ...pairs[3], pairs[4][0]);
await page.clock.runFor(14_000);
await shoot('public/screenshots/pairs-phone.png', '.card.up img');

await page.setViewportSize(TABLET);
await page.goto('#/');
await page.getByText(/^Your best/).waitFor();
await shoot('public/screenshots/home.png', '.home footer p .icon');

await browser.close();
site.stop();
