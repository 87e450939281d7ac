import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { packageOf, zipOf, zstdOf } from '../src/decks/lists/files/testing.ts';
import { range } from '../src/games/lists.ts';
import { heading, median, report, reportRatio } from './report.ts';
import { APP, inTurns, type Side, withSides } from './sides.ts';
import { fitStopwatch } from './stopwatch.ts';

const ROUNDS = 5;
const SIZES = [10_000, 1000];
const ENTRY = '[data-testid=entry]';
const DECK_PAGE = `:has(a[href*="edit="]) ${ENTRY}`;

const listOf = (rows: number, tail = ''): Buffer =>
  Buffer.from(range(rows).reduce((list, row) => `${list}das Wort ${row}\tthe word ${row}${tail}\n`, ''));

/** From the `event` that `act` causes until `selector` is drawn. */
async function time(
  { page, slowed }: Side,
  event: string,
  selector: string,
  act: () => Promise<unknown>,
): Promise<number> {
  await wait(500);
  await page.evaluate(
    ([event, selector]) => {
      window.timed = new Promise((resolve) => {
        const begin = async ({ timeStamp }: Event): Promise<void> =>
          resolve((await window.whenShown(selector, 1)) - timeStamp);
        addEventListener(event, begin, { capture: true, once: true });
      });
    },
    [event, selector] as const,
  );
  return slowed(async () => {
    await act();
    return page.evaluate(() => window.timed);
  });
}

async function timeFile(side: Side, name: string, buffer: Buffer, selector: string): Promise<number> {
  await side.page.goto('#/decks?new=words');
  await side.page.evaluate(() => sessionStorage.clear());
  await side.page.reload();
  const picker = await side.page.getByLabel('Word list file').elementHandle();
  return time(side, 'change', selector, () => picker!.setInputFiles({ name, mimeType: '', buffer }));
}

async function timeClick(side: Side, target: string, selector: string): Promise<number> {
  const element = await side.page.locator(target).first().elementHandle();
  return time(side, 'click', selector, () => element!.dispatchEvent('click'));
}

/** From a link that is followed in the running app. */
function timeOpening(side: Side, hash: string, selector: string): Promise<number> {
  return time(side, 'popstate', selector, () => side.page.evaluate((to) => void (location.hash = to), hash));
}

/** In milliseconds: previewing and saving, the deck's page when the deck is in memory and when it is not, and one edit. */
async function timeDeck(side: Side, rows: number): Promise<number[]> {
  const { page } = side;
  const previewing = await timeFile(side, 'list.txt', listOf(rows), ENTRY);
  const saving = await timeClick(side, 'footer .honey', DECK_PAGE);
  const hash = new URL(page.url()).hash;

  await page.goto(hash.replace('deck=', 'edit='));
  await page.locator(`${ENTRY} button`).first().click();
  await page.getByRole('textbox', { name: 'Note' }).fill('noted');
  const editing = await timeClick(side, '.entry-dialog .honey', '.entry-note');
  await page.goto('#/get');
  const again = await timeOpening(side, hash, DECK_PAGE);
  await page.goto('#/get');
  await page.reload();
  const first = await timeOpening(side, hash, DECK_PAGE);
  return [previewing + saving, again, first, editing];
}

const FIGURES: [string, number][] = [
  ['Previewing and saving', 12],
  ['The deck’s page', 2],
  ['The same, first after a start', 2],
  ['One edit', 2],
];

export async function longDecks(): Promise<void> {
  heading(`A deck of 10,000 entries / 1,000, median of ${ROUNDS}, each in an empty profile`);
  const measure = (rows: number) => async () => {
    let times: number[] = [];
    await withSides([APP], async (side) => {
      await fitStopwatch(side.page);
      times = await timeDeck(side, rows);
    });
    return times;
  };
  const [long, short] = await inTurns(ROUNDS, ...SIZES.map(measure));
  for (const [place, [label, most]] of FIGURES.entries()) {
    const figureOf = (samples: number[]): number => median(samples.filter((_, at) => at % FIGURES.length === place));
    reportRatio(label, figureOf(long!), figureOf(short!), most);
  }
}

async function refusals(side: Side): Promise<void> {
  const notes = await packageOf([{ fields: ['a', 'b'] }]);
  const files: [string, string, Uint8Array][] = [
    ['10,001 entries', 'a.txt', listOf(10_001)],
    ['150,000 entries', 'a.txt', listOf(150_000)],
    ['6 MB', 'a.txt', listOf(1000, 'x'.repeat(6000))],
    ['half a package', 'a.apkg', notes.subarray(0, notes.length / 2)],
    ['a gigabyte of zeros', 'a.apkg', zipOf({ 'collection.anki21b': zstdOf([], 8000) })],
  ];
  for (const [what, name, bytes] of files) {
    const took = await timeFile(side, name, Buffer.from(bytes), '[role=alert]');
    report(`Refusing ${what}, once`, `${took.toFixed(0)} ms`, '≤ 2000 ms', took <= 2000);
  }
}

/** In MB, of all the browser's processes, with shared pages counted once. Only Linux tells. */
async function memoryOf(page: Page): Promise<() => number> {
  const session = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const kilobytes = (id: number): number => {
    try {
      return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))![1]);
    } catch {
      return 0;
    }
  };
  return () => processInfo.reduce((sum, { id }) => sum + kilobytes(id), 0) / 1000;
}

async function largePackage({ page }: Side): Promise<void> {
  const names = range(400).map((number) => `${number}.mp3`);
  const media = Object.fromEntries(names.map((name) => [name, randomBytes(500_000)]));
  const notes = names.map((name) => ({ fields: [`${name}[sound:${name}]`, `the ${name}`] }));
  const folder = mkdtempSync(join(tmpdir(), 'card-den-'));
  try {
    writeFileSync(join(folder, 'a.apkg'), await packageOf(notes, { media, level: 0 }));
    await page.goto('#/decks?new=words');
    await page.reload();
    await page.getByLabel('Word list file').waitFor();
    const memory = await memoryOf(page);
    const samples = [memory()];
    const sampling = setInterval(() => samples.push(memory()), 100);
    await page.getByLabel('Word list file').setInputFiles(join(folder, 'a.apkg'));
    await page.locator(ENTRY).first().waitFor();
    await page.locator('footer .honey').click();
    await page.getByRole('link', { name: 'Edit deck' }).waitFor();
    clearInterval(sampling);
    const [before, most] = [samples[0]!, Math.max(...samples)];
    const figure = before ? `${(most - before).toFixed(0)} MB, on top of ${before.toFixed(0)} MB` : 'not measured';
    report('Memory for 200 MB of media', figure, before ? '≤ 600 MB' : '', most - before <= 600);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function listFiles(): Promise<void> {
  return withSides([APP], async (side) => {
    heading('Files');
    await largePackage(side);
    await fitStopwatch(side.page);
    await refusals(side);
  });
}
