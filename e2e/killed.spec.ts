import { button, seats, startGame, stored, untilStored } from './support/app.ts';
import { bendTime, learnToPlay } from './support/autoplay.ts';
import { killerOf } from './support/kill.ts';
import { soakPlan } from './support/soak.ts';
import { expect, test } from './support/test.ts';

/** One press, or one step of the table or a bot. Gives what is then on show, while its write has only just begun. */
function act(page, luck) {
  return page.evaluate(async (luck) => {
    const before = window.readGame();
    for (let tries = 0; window.readGame() === before; tries++) {
      if (tries > 500) throw new Error(`Stuck at ${before}`);
      if (tries % 2) window.passTime(300);
      else window.nextButton(luck)?.click();
      await scheduler.postTask(() => {});
    }
    return window.readGame();
  }, luck);
}

const TABLES = {
  pairs: ['pairs=3', 'pairs=6&people=2', 'pairs=6&bots=easy'],
  bear: ['deck=small', 'deck=small&people=2', 'deck=small&bots=medium'],
  bingo: ['pace=manual', 'pace=fast&people=3', 'pace=normal&bots=easy'],
  lotto: ['pace=manual', 'pace=manual&people=3', 'pace=fast&grid=4'],
};

for (const [game, queries] of Object.entries(TABLES)) {
  test(`${game}: a killed browser comes back at most one action behind, with one result for each game`, async ({
    launch,
  }, info) => {
    const { isSoak, random, pick } = soakPlan(info, `kills in ${game}`);
    const kills = isSoak ? 34 : 3;
    const counts = { finished: 0, behind: 0, lastMoves: 0 };
    async function open() {
      const page = await launch();
      await page.addInitScript(bendTime, 0);
      await page.addInitScript(learnToPlay);
      return page;
    }

    let page = await open();
    let shown = 'over';
    for (let kill = 0; kill < kills; kill++) {
      if (shown === 'over') await startGame(page, `#/${game}?${pick(queries)}&deal=K${Math.floor(random() * 1e9)}`);
      const killBrowser = await killerOf(page);
      const history = [await page.evaluate(() => window.readGame())];
      const actions = kill % 3 === 1 ? Infinity : 2 + random() * 12;
      while (history.length <= actions && history.at(-1) !== 'over') {
        // Nobody acts twice within the moment that a write takes.
        await untilStored(page);
        history.push(await act(page, random()));
      }
      await killBrowser(random() ** 2 * 20);

      page = await open();
      await page.goto(`#/${game}`);
      await expect(seats(page).first()).toBeAttached();
      if (await button(page, 'Resume').count()) await button(page, 'Resume').tap();
      shown = await page.evaluate(() => window.readGame());
      expect(history.slice(-2)).toContain(shown);
      counts.behind += Number(shown !== history.at(-1));
      counts.lastMoves += Number(history.at(-1) === 'over');
      counts.finished += Number(shown === 'over');
      expect(await stored(page, 'result/')).toHaveLength(counts.finished);
    }
    expect(counts.lastMoves).toBeGreaterThan(0);
    if (isSoak)
      console.log(`${game}: ${kills} kills, ${counts.lastMoves} on a last move, ${counts.behind} one action behind`);
  });
}
