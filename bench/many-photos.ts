import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { button } from '../e2e/support/app.ts';
import { groupsOf } from '../e2e/support/memory.ts';
import { linkAround } from '../e2e/support/sending.ts';
import { range } from '../src/games/lists.ts';
import { heading, median, report, reportRatio } from './report.ts';
import { APP, type Side, withSides } from './sides.ts';
import { fitStopwatch } from './stopwatch.ts';

const ROUNDS = 3;
const MOST_MEGABYTES = 500;

/** About the bytes of a real photo's square, and of the picture that it was cut from. */
const SIZES = [45_000, 95_000];

function drawJpeg(page: Page): Promise<string> {
  return page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 512, height: 512 });
    canvas.getContext('2d')!.fillRect(0, 0, 256, 512);
    return canvas.toDataURL('image/jpeg').split(',')[1]!;
  });
}

/** Laid out as the app writes it. Bytes after a JPEG's end make each photo another, and as large as a real one. */
function backupOf(jpeg: Buffer, count: number): string {
  const stamps = { version: 3, changedAt: 1 };
  const media = range(2 * count).map((place) => {
    const bytes = Buffer.concat([jpeg, randomBytes(SIZES[place % 2]! - jpeg.length)]);
    const id = createHash('sha256').update(bytes).digest('hex').slice(0, 32);
    return { id, data: `data:image/jpeg;base64,${bytes.toString('base64')}` };
  });
  const entries = range(count).map((place) => {
    const [square, whole] = media.slice(2 * place).map(({ id }) => id);
    const first = { picture: `photo:${square}`, name: `Photo ${place}` };
    return { ...stamps, deck: 'us', id: `p${place}`, place, first, originals: { [square!]: { whole } } };
  });
  const decks = [{ ...stamps, id: 'us', name: 'Us', filler: 'animals' }];
  const head = JSON.stringify({ format: 'card-den-backup', version: 3, decks, entries }).slice(0, -1);
  return `${head},"media":[${media.map((one) => `\n${JSON.stringify(one)}`).join()}\n]}`;
}

function resultLinks(count: number): string {
  const steps = groupsOf('pairs', 8, 'CLASS').flatMap((cards: number[]) => cards.map((card) => `5:0:${card - 1}`));
  const game = { kind: 'result', game: ['pairs', '8', 'CLASS', 1], deck: ['animals', 'Animals'], cards: 'any' };
  const played = { picture: 'fox', colour: 'blue', at: 1, time: 32_000, steps: steps.join(' ') };
  return range(count)
    .map((number) => linkAround(JSON.stringify({ ...game, ...played, id: `p${number}`, name: `Pupil ${number}` })))
    .join('\n');
}

/** The most that the page's process has held so far, by the system's count. */
async function watchMemory({ page }: Side): Promise<() => number> {
  const cdp = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  let most = 0;
  const timer = setInterval(() => {
    const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' }).trim().split(/\s+/);
    most = Math.max(most, ...sizes.map((size) => (Number(size) * 1024) / 1e6));
  }, 100);
  return () => (clearInterval(timer), most);
}

/** How long it took, and whether a progress bar was shown meanwhile. */
async function timed(page: Page, work: () => Promise<unknown>): Promise<[number, boolean]> {
  await page.evaluate(() => {
    document.body.dataset.bar = '';
    const note = (): unknown => document.querySelector('progress') && (document.body.dataset.bar = 'shown');
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  const start = performance.now();
  await work();
  return [performance.now() - start, await page.evaluate(() => !!document.body.dataset.bar)];
}

async function timeDecksPage({ page, slowed }: Side): Promise<[number, boolean]> {
  await page.goto('#/players');
  await page.reload();
  await wait(500);
  const open = async (): Promise<number> => {
    const start = performance.now();
    location.hash = '#/decks';
    return (await window.whenShown('.deck-link img[src^=blob]', 1)) - start;
  };
  return [await slowed(() => page.evaluate(open)), false];
}

async function runOnce(side: Side, folder: string, tens: number): Promise<Record<string, [number, boolean]>> {
  const { page } = side;
  const backup = join(folder, 'backup.json');
  writeFileSync(backup, backupOf(Buffer.from(await drawJpeg(page), 'base64'), 4 * tens));
  await fitStopwatch(page);
  await page.goto('#/settings');
  const importing = await timed(page, async () => {
    await page.getByLabel('Import backup').setInputFiles(backup);
    await button(page, 'Import').dispatchEvent('click');
    await page.waitForFunction(() => document.querySelector('.backup-message')?.textContent.startsWith('Done!'));
  });
  const exporting = await timed(page, () =>
    Promise.all([page.waitForEvent('download'), button(page, 'Export backup').dispatchEvent('click')]),
  );
  const decks = await timeDecksPage(side);

  await page.goto('#/class');
  const links = { name: 'results.txt', mimeType: 'text/plain', buffer: Buffer.from(resultLinks(3 * tens)) };
  const picker = await page.getByLabel('Open a file').elementHandle();
  const collecting = await timed(page, async () => {
    await picker!.setInputFiles(links);
    await page.waitForFunction((count) => document.querySelectorAll('[data-testid=pupil]').length === count, 3 * tens);
  });
  return { Collecting: collecting, Import: importing, Export: exporting, 'The Decks page': decks };
}

export async function manyPhotos(): Promise<void> {
  heading(`With 400 photos / with 40, and 300 results / 30, each in an empty profile; median of ${ROUNDS}`);
  const folder = mkdtempSync(join(tmpdir(), 'card-den-'));
  const [many, few]: Record<string, [number, boolean]>[][] = [[], []];
  let memory = 0;
  for (let round = 0; round < 2 * ROUNDS; round++) {
    await withSides([APP], async (side) => {
      const mostSoFar = await watchMemory(side);
      try {
        (round % 2 ? few : many)!.push(await runOnce(side, folder, round % 2 ? 10 : 100));
      } finally {
        memory = Math.max(memory, mostSoFar());
      }
    });
  }
  rmSync(folder, { recursive: true });
  for (const label of Object.keys(many![0]!)) {
    const [withMany, withFew] = [many!, few!].map((runs) => median(runs.map((run) => run[label]![0])));
    const isPage = label === 'The Decks page';
    reportRatio(label, withMany!, withFew!, isPage ? 2 : 12);
    const hasBar = many!.every((run) => run[label]![1]);
    if (!isPage) report(`${label}, its progress bar`, hasBar ? 'shown' : 'not shown', 'shown', hasBar);
  }
  report('The page’s memory at most', `${memory.toFixed(0)} MB`, `≤ ${MOST_MEGABYTES} MB`, memory <= MOST_MEGABYTES);
}
