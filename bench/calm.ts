import { setTimeout as wait } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { button, endDialog, setHidden, startGame } from '../e2e/support/app.ts';
import { bendTime, learnToPlay } from '../e2e/support/autoplay.ts';
import { call } from '../e2e/support/bingo.ts';
import { groupsOf, turn } from '../e2e/support/memory.ts';
import { weigh } from '../e2e/support/weigh.ts';
import { sum } from '../src/games/lists.ts';
import { heading, report } from './report.ts';
import { APP, withSides } from './sides.ts';
import { centresOf, fitStopwatch, timeTap } from './stopwatch.ts';

declare global {
  interface Window {
    roughness: { tasks: number[]; shift: number };
    timers: Set<unknown>;
    nextButton(luck: number): HTMLElement | undefined;
    isOver(): boolean;
  }
}

function watchRoughness(): void {
  const roughness = (window.roughness = { tasks: [] as number[], shift: 0 });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries() as (PerformanceEntry & { value: number })[]) {
      if (entry.entryType === 'longtask') roughness.tasks.push(entry.duration);
      else roughness.shift += entry.value;
    }
  }).observe({ entryTypes: ['longtask', 'layout-shift'] });
}

export function flipsAndCelebrations(): Promise<void> {
  heading('Flips and celebrations, over a whole game; shifts right after a tap count too');
  return withSides([APP], async ({ page, slowed }) => {
    for (const [name, query] of [
      ['alone', 'deal=ONE'],
      ['for two', 'deal=TWO&people=2'],
    ] as const) {
      await startGame(page, `#/pairs?pairs=18&${query}`);
      await page.reload();
      await fitStopwatch(page);
      await wait(1500);
      const points = await centresOf(page, 'button.card');
      const groups = groupsOf('pairs', 18, query.slice(5, 8)) as number[][];
      await page.evaluate(watchRoughness);
      await slowed(async () => {
        for (const [index, number] of [groups[0]![0]!, groups[1]![0]!, ...groups.flat()].entries()) {
          await timeTap(page, points[number - 1]!, 'pointerup');
          if (index === 1) await wait(1500);
        }
        await wait(4500);
      });
      const { tasks, shift } = await page.evaluate(() => window.roughness);
      await endDialog(page).waitFor();
      const longest = Math.max(0, ...tasks);
      const figure = tasks.length ? `${longest} ms, of ${tasks.length} over 50 ms` : 'none over 50 ms';
      report(`36 cards ${name}, longest task`, figure, '≤ 100 ms', longest <= 100);
      report(`36 cards ${name}, layout shift`, shift.toFixed(5), '0', shift === 0);
    }
  });
}

function countTimers(): void {
  const timers = (window.timers = new Set());
  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const host = window as unknown as Record<string, (...args: unknown[]) => unknown>;
    const [start, stop] = [host[set!]!.bind(window), host[clear!]!.bind(window)];
    host[set!] = (run, delay) => {
      const id = start((...args: unknown[]) => {
        if (set !== 'setInterval') timers.delete(`${set}${id}`);
        (run as typeof start)(...args);
      }, delay);
      timers.add(`${set}${id}`);
      return id;
    };
    host[clear!] = (id) => (timers.delete(`${set}${id}`), stop(id));
  }
}

async function reportRest(page: Page, label: string, shouldRest = true): Promise<void> {
  await wait(1000);
  const [timers, animations] = await page.evaluate(() => [
    window.timers.size,
    document.getAnimations().filter(({ playState }) => playState === 'running').length,
  ]);
  report(
    label,
    `${timers} timers, ${animations} animations`,
    shouldRest ? 'none' : 'some',
    shouldRest === !(timers! + animations!),
  );
}

export function atRest(): Promise<void> {
  heading('What is running one second later');
  return withSides([APP], async ({ page }) => {
    await page.addInitScript(countTimers);
    await page.reload();
    for (const game of ['pairs', 'bingo']) {
      await startGame(page, `#/${game}?bots=easy`);
      await (game === 'pairs' ? turn(page, 1) : call(page).waitFor());
      await reportRest(page, `${game} in play, as a control`, false);
      await button(page, 'Pause').tap();
      await reportRest(page, `${game} paused`);
      await button(page, 'Resume').tap();
      await setHidden(page, true);
      await reportRest(page, `${game} hidden`);
      await setHidden(page, false);
    }
    await page.goto('#/');
    await reportRest(page, 'Home');
  });
}

/** Runs in the page: plays Pairs, and presses Play again, so many times. */
async function playGames(games: number): Promise<void> {
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  for (let game = 0, tries = 0; game < games; game++) {
    while (!window.isOver()) {
      window.nextButton((tries++ * 0.618) % 1)?.click();
      await frame();
    }
    while (!document.querySelector('dialog[open]')) await frame();
    document.querySelector<HTMLElement>('.end-main > .big')!.click();
    while (window.isOver()) await frame();
  }
}

export function manyGames(): Promise<void> {
  heading('200 games in a row, against the first 20, after collecting garbage');
  return withSides([APP], async ({ page }) => {
    await startGame(page, '#/pairs?pairs=3');
    await page.evaluate(learnToPlay);
    await page.evaluate(bendTime, 20);
    const weights = [];
    for (const games of [20, 180]) {
      await page.evaluate(playGames, games);
      await wait(1000);
      weights.push(await weigh(page));
    }
    const [early, late] = weights as [Record<string, number>, Record<string, number>];
    const compare = (label: string, parts: string[], isHeld = true): void => {
      const [before, after] = [early, late].map((weight) => sum(parts.map((part) => weight[part]!))) as [
        number,
        number,
      ];
      const figure = `${after} / ${before} = ${(after / before).toFixed(3)}×`;
      report(label, figure, isHeld ? '≤ 1.10×' : '', !isHeld || after / before <= 1.1);
    };
    compare('DOM nodes', ['nodes']);
    compare('Heap, bytes of data', ['heap']);
    compare('Heap, with compiled code', ['heap', 'code', 'shapes'], false);
  });
}
