import { setTimeout as wait } from 'node:timers/promises';
import { range } from '../src/games/lists.ts';
import { heading, median, report, reportRatio } from './report.ts';
import { APP, inTurns, type Side, withSides } from './sides.ts';
import { fitStopwatch } from './stopwatch.ts';

const ROUNDS = 5;

const listOf = (rows: number, tail = ''): string =>
  range(rows)
    .map((row) => `das Wort ${row}\tthe word ${row}${tail}`)
    .join('\n');

/** From picking the file until `count` of `selector` are drawn. */
async function timeList({ page, slowed }: Side, list: string, selector: string, count: number): Promise<number> {
  await page.goto('#/decks?new=words');
  await page.reload();
  const picker = await page.getByLabel('Word list file').elementHandle();
  await wait(300);
  await page.evaluate(
    ([selector, count]) => {
      window.timed = new Promise((resolve) => {
        const begin = async ({ timeStamp }: Event): Promise<void> =>
          resolve((await window.whenShown(selector, count)) - timeStamp);
        addEventListener('change', begin, { capture: true, once: true });
      });
    },
    [selector, count] as const,
  );
  return slowed(async () => {
    await picker!.setInputFiles({ name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from(list) });
    return page.evaluate(() => window.timed);
  });
}

export function listPreview(): Promise<void> {
  return withSides([APP], async (side) => {
    await fitStopwatch(side.page);
    heading(`A word list, median of ${ROUNDS}`);
    const preview = (rows: number) => () => timeList(side, listOf(rows), '[data-testid=entry]', rows);
    const [long, short] = await inTurns(ROUNDS, preview(2000), preview(200));
    reportRatio('Previewing 2,000 entries / 200', median(long!), median(short!), 12);
    const lists = {
      '2,001 entries': listOf(2001),
      '150,000 entries': listOf(150_000),
      '6 MB': listOf(1000, 'x'.repeat(6000)),
    };
    for (const [name, list] of Object.entries(lists)) {
      const time = await timeList(side, list, '[role=alert]', 1);
      report(`Refusing ${name}, once`, `${time.toFixed(0)} ms`, '≤ 1000 ms', time <= 1000);
    }
  });
}
