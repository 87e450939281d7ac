import { setTimeout as wait } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { button, startGame } from '../e2e/support/app.ts';
import { backupFile, playerRecord, resultRecord, SAMPLE } from '../e2e/support/family.ts';
import { groupsOf, turn } from '../e2e/support/memory.ts';
import { range, sum } from '../src/games/lists.ts';
import { luckFrom } from '../src/games/random.ts';
import { heading, median, reportRatio } from './report.ts';
import { APP, inTurns, type Side, withSides } from './sides.ts';
import { awaitAtStart, timeStart } from './stopwatch.ts';

const PLAYERS = ['ada', 'ben', 'cy', 'dee'];
const ROUNDS = 9;
/** Two runs of the same thing differ by about this much. */
const NO_SLOWER = 1.15;

/** All on one board, which is the worst case, and ten to a day. */
function resultsOf(count: number): object[] {
  const luck = luckFrom('results');
  const { steps } = SAMPLE['result/game2-1npyjur'];
  return range(count).map((index) => {
    const score = { stars: 1 + (index % 5), time: Math.floor(20_000 + 90_000 * luck(index)), moves: 12 + (index % 23) };
    return resultRecord(`r${index}`, PLAYERS[index % 4], score, Date.now() - (count - index) * 8_640_000, {
      steps: `${steps} ${steps}`,
    });
  });
}

/** Runs in the page: adds up the two waits of an import, from the file to its preview and from there to "Done!". */
function watchImport(): void {
  const waitFrom = (event: string, isOver: () => boolean): Promise<number> =>
    new Promise((resolve) => {
      const begin = ({ timeStamp }: Event): void =>
        new MutationObserver(() => isOver() && resolve(performance.now() - timeStamp)).observe(document, {
          childList: true,
          characterData: true,
          subtree: true,
        });
      addEventListener(event, begin, { capture: true, once: true });
    });
  window.timed = Promise.all([
    waitFrom('change', () => !!document.querySelector('dialog')),
    waitFrom('click', () => !!document.querySelector('.backup-message')?.textContent.startsWith('Done!')),
  ]).then(([reading, storing]) => reading + storing);
}

async function timeImport(page: Page, count: number): Promise<number> {
  const file = backupFile({ players: PLAYERS.map((id) => playerRecord(id)), results: resultsOf(count) });
  await page.goto('#/settings');
  await page.evaluate(watchImport);
  await page.getByLabel('Import backup').setInputFiles(file);
  await button(page, 'Import').tap();
  return page.evaluate(() => window.timed);
}

async function timeExport(page: Page): Promise<number> {
  const start = performance.now();
  // A second tap so soon would count as a double tap.
  await Promise.all([page.waitForEvent('download'), button(page, 'Export backup').press('Enter')]);
  return performance.now() - start;
}

async function timeLeaderboard({ page, slowed }: Side, hash = '#/leaderboard', rows = 50): Promise<number> {
  await page.goto('#/players');
  await wait(300);
  return slowed(() =>
    page.evaluate(
      async ([hash, rows]) => {
        const start = performance.now();
        location.hash = hash;
        return (await window.whenShown('[data-testid=result]', rows)) - start;
      },
      [hash, rows] as const,
    ),
  );
}

/** From the last card until its result is on the disk. */
async function timeFinish({ page, slowed }: Side, deal: string): Promise<number> {
  const numbers = groupsOf('pairs', 8, deal).flat() as number[];
  await startGame(page, `#/pairs?deal=${deal}`);
  await turn(page, ...numbers.slice(0, -1));
  await wait(700);
  return slowed(() =>
    page.evaluate(async () => {
      // The app tells other windows once a write is complete.
      const channel = new BroadcastChannel('card-den/3');
      const start = performance.now();
      document.querySelector<HTMLElement>('button.card.down')!.click();
      await Promise.all([new Promise((resolve) => (channel.onmessage = resolve)), window.afterPaint()]);
      channel.close();
      return performance.now() - start;
    }),
  );
}

export function manyResults(): Promise<void> {
  return withSides([APP, APP], async (many, few) => {
    await timeImport(many.page, 10_000);
    await timeImport(few.page, 100);
    for (const { page } of [many, few]) await awaitAtStart(page, '.game-tile', 3);
    heading(`With 10,000 results / with 100, all on one board, median of ${ROUNDS}`);
    async function compare(label: string, most: number, measure: (side: Side) => Promise<number>): Promise<void> {
      const [withMany, withFew] = await inTurns(
        ROUNDS,
        () => measure(many),
        () => measure(few),
      );
      reportRatio(label, median(withMany!), median(withFew!), most);
    }
    let deals = 0;
    await compare('Opening the leaderboard', 2, timeLeaderboard);
    await compare('Opening its board for a week', 2, (side) =>
      timeLeaderboard(side, '#/leaderboard?game=pairs&period=week', 1),
    );
    await compare('Starting the app', NO_SLOWER, (side) => timeStart(side, '#/'));
    await compare('Finishing a game', NO_SLOWER, (side) => timeFinish(side, `D${deals++}`));
  });
}

/** Means, since a long run meets every busy moment of the machine, and the median of short ones would meet none. */
export async function largeBackups(): Promise<void> {
  const sizes = [
    { count: 50_000, runs: 1 },
    { count: 5000, runs: 5 },
  ].map((size) => ({ ...size, Import: [] as number[], Export: [] as number[] }));
  heading('With 50,000 results / with 5,000, at full speed, each in an empty profile; means of 3 and 15');
  for (let round = 0; round < 3; round++) {
    for (const size of sizes) {
      for (let run = 0; run < size.runs; run++) {
        await withSides([APP], async ({ page }) => {
          size.Import.push(await timeImport(page, size.count));
          for (let again = 0; again < 3; again++) size.Export.push(await timeExport(page));
        });
      }
    }
  }
  for (const label of ['Import', 'Export'] as const) {
    const [many, few] = sizes.map((size) => sum(size[label]) / size[label].length);
    reportRatio(label, many!, few!, label === 'Import' ? 15 : 10);
  }
}
