import { setTimeout as wait } from 'node:timers/promises';
import { importRecords, playerRecord, resultRecord } from '../e2e/support/family.ts';
import { range } from '../src/games/lists.ts';
import { rules } from '../src/games/pairs/rules.ts';
import type { Step } from '../src/games/game.ts';
import { writeSteps } from '../src/games/steps.ts';
import { botMover, playOut, setupOf } from '../src/games/testing.ts';
import { heading, median, report, reportRatio } from './report.ts';
import { APP, inTurns, type Side, withSides } from './sides.ts';
import { fitStopwatch } from './stopwatch.ts';

const ROUNDS = 9;

/** Each screen, and what is drawn last on it. */
const SCREENS = { Home: ['#/', '.home-extra i > *'], Progress: ['#/progress', '.your-memory'] } as const;

/** Whole games of one player on one board, which is the worst case, ten to a day up to now. */
function resultsOf(count: number): object[] {
  return range(count).map((index) => {
    const setup = setupOf('8', 1, { deal: `D${index}` });
    const steps: Step[] = [];
    const table = playOut(rules, setup, [botMover(rules, { level: 'medium' })], (_, step) => steps.push(step));
    const finishedAt = Date.now() - (count - index) * 8_640_000;
    return resultRecord(`r${index}`, 'ada', rules.outcome(table)![0], finishedAt, { setup, steps: writeSteps(steps) });
  });
}

async function timeOpening({ page, slowed }: Side, screen: readonly [string, string]): Promise<number> {
  await page.goto('#/players');
  await wait(300);
  return slowed(() =>
    page.evaluate(async ([hash, last]) => {
      const start = performance.now();
      location.hash = hash;
      return (await window.whenShown(last, 1)) - start;
    }, screen),
  );
}

export function rewards(): Promise<void> {
  return withSides([APP, APP], async (many, few) => {
    await importRecords(many.page, { players: [playerRecord('ada')], results: resultsOf(10_000) });
    await importRecords(few.page, { players: [playerRecord('ada')], results: resultsOf(100) });
    for (const { page } of [many, few]) await fitStopwatch(page);
    heading(`One player with 10,000 results / with 100, until the whole screen is there, median of ${ROUNDS}`);
    const first = [await timeOpening(many, SCREENS.Home), await timeOpening(few, SCREENS.Home)];
    report('Home’s goal, once after an import', first.map((time) => `${time.toFixed(0)} ms`).join(' / '));
    for (const [name, screen] of Object.entries(SCREENS)) {
      const [withMany, withFew] = await inTurns(
        ROUNDS,
        () => timeOpening(many, screen),
        () => timeOpening(few, screen),
      );
      reportRatio(`Opening ${name}`, median(withMany!), median(withFew!), 2);
    }
  });
}
