import type { Page } from '@playwright/test';
import { startGame } from '../e2e/support/app.ts';
import { turn } from '../e2e/support/memory.ts';
import { rules as bear } from '../src/games/bear-in-mind/rules.ts';
import { mean, range } from '../src/games/lists.ts';
import { measure } from '../src/games/memory/coach/measured/measure.ts';
import { rules as pairs } from '../src/games/pairs/rules.ts';
import { botMover, playOut, setupOf } from '../src/games/testing.ts';
import { heading, report } from './report.ts';
import { APP, withSides } from './sides.ts';

declare global {
  interface Window {
    solving: Promise<{ time: number; tasks: number[] }>;
  }
}

/** Times the next worker from its start to its first answer, and notes the page's long tasks in between. */
function watchSolving(): void {
  const tasks: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ entryTypes: ['longtask'] });
  window.solving = new Promise((resolve) => {
    window.Worker = class extends Worker {
      constructor(...made: ConstructorParameters<typeof Worker>) {
        super(...made);
        const start = performance.now();
        this.addEventListener('message', () => {
          const meanwhile = [...tasks, ...observer.takeRecords()].filter(({ startTime }) => startTime > start);
          resolve({ time: performance.now() - start, tasks: meanwhile.map(({ duration }) => duration) });
        });
      }
    };
  });
}

/** All that the worker has allocated, garbage included. Playwright has no session of its own for a worker. */
async function workerBytes(page: Page): Promise<number> {
  const cdp = await page.context().newCDPSession(page);
  const { targetId } = (await cdp.send('Target.getTargets')).targetInfos.find(({ type }) => type === 'worker')!;
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: false });
  const answer = new Promise<string>((resolve) =>
    cdp.on('Target.receivedMessageFromTarget', ({ message }) => JSON.parse(message).id === 1 && resolve(message)),
  );
  await cdp.send('Target.sendMessageToTarget', { sessionId, message: '{"id":1,"method":"Runtime.getHeapUsage"}' });
  const { totalSize, backingStorageSize } = JSON.parse(await answer).result;
  await cdp.detach();
  return totalSize + backingStorageSize;
}

export function solving(): Promise<void> {
  heading('The full deck in the worker, at full speed, while a card is turned');
  return withSides([APP], async ({ page }) => {
    for (const [label, bots] of [
      ['solved for two', 'perfect'],
      ['played out for six', 'perfect,easy,easy,easy,easy'],
    ]) {
      await page.reload();
      await page.evaluate(watchSolving);
      await startGame(page, `#/bear?deck=full&bots=${bots}`);
      await turn(page, 1);
      const { time, tasks } = await page.evaluate(() => window.solving);
      const megabytes = (await workerBytes(page)) / 1e6;
      report(`${label}, time`, `${(time / 1000).toFixed(2)} s`, '≤ 8 s', time <= 8000);
      report(`${label}, memory`, `${megabytes.toFixed(1)} MB`, '≤ 64 MB', megabytes <= 64);
      report(`${label}, long tasks`, tasks.map((task) => `${task} ms`).join(', ') || 'none', 'none', !tasks.length);
      const ended = page.workers()[0]!.waitForEvent('close', { timeout: 5000 });
      await page.goto('#/');
      const isEnded = await ended.then(Boolean, () => false);
      report(`${label}, back at Home`, isEnded ? 'the worker has ended' : 'the worker lives on', 'ended', isEnded);
    }
  });
}

const PLAYERS = 20;
const GAMES = 10;

export function spans(): void {
  heading(`The span measured from ${GAMES} games alone, for ${PLAYERS} bots of each span`);
  for (const [name, rules, size] of [
    ['18 pairs', pairs, '18'],
    ['full deck', bear, 'full'],
  ] as const) {
    for (const skill of [2, 4, 8]) {
      const movers = [botMover(rules, { level: 'match', skill })];
      const found = range(PLAYERS).map((player) => {
        const setups = range(GAMES).map((game) => setupOf(size, 1, { deal: `S${skill}P${player}D${game}` }));
        const games = setups.map((setup) => ({ state: playOut(rules, setup, movers), seat: 0, week: 0 }));
        return measure(games, false)!;
      });
      const span = mean(found.map((one) => one.span))!;
      const held = found.filter(({ low, high }) => low <= skill && skill <= high).length;
      const isMet = Math.abs(span / skill - 1) <= 0.2 && held > PLAYERS / 2;
      report(`${name}, span ${skill}`, `${span.toFixed(2)}, in range for ${held}`, '± 20%, for most', isMet);
    }
  }
}
