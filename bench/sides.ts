import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type CDPSession, chromium, type Page } from '@playwright/test';
import { untilOfflineReady } from '../e2e/support/app.ts';
import { launchOptions } from '../e2e/support/browser.ts';
import { DIST, startSite } from '../e2e/support/site.ts';

export const APP = DIST;
export const BARE = 'bench/bare';
export const SLOWDOWN = 4;

/** One of two things being compared: a browser with a profile on disk, and a site that it has been to and is now offline. */
export interface Side {
  page: Page;
  /** Ends the browser and starts it again on its profile, with a new `page`. */
  relaunch(): Promise<void>;
  /** Runs `measure` with this side's CPU slowed. Throttling spins a core, so it is on for no longer. */
  slowed<Answer>(measure: () => Promise<Answer>): Promise<Answer>;
}

export async function withSides<const Folders extends string[]>(
  folders: Folders,
  work: (...sides: { [Index in keyof Folders]: Side }) => Promise<void>,
): Promise<void> {
  const sides: Side[] = [];
  const profiles = mkdtempSync(join(tmpdir(), 'card-den-'));
  try {
    for (const folder of folders) sides.push(await openSide(folder, join(profiles, String(sides.length))));
    await work(...(sides as never));
  } finally {
    await Promise.all(sides.map(({ page }) => page.context().close()));
    // A closed browser may still write a last file. Unlike `rmSync`, this lists the folder again on each retry.
    await rm(profiles, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function openSide(folder: string, profile: string): Promise<Side> {
  const site = await startSite(folder);
  const device = { baseURL: site.url, viewport: { width: 1180, height: 820 }, hasTouch: true, locale: 'en-GB' };
  let cdp: CDPSession;

  async function launch(): Promise<Page> {
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...device });
    context.setDefaultTimeout(600_000);
    // tsx wraps named functions in a call to this, also in those that are sent to the page.
    await context.addInitScript('globalThis.__name = (named) => named');
    cdp = await context.newCDPSession(context.pages()[0]!);
    return context.pages()[0]!;
  }

  const side: Side = {
    page: await launch(),
    async relaunch() {
      await side.page.context().close();
      side.page = await launch();
    },
    async slowed(measure) {
      await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      try {
        return await measure();
      } finally {
        await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      }
    },
  };
  await side.page.goto('');
  await untilOfflineReady(side.page);
  site.stop();
  return side;
}

/** Gives each side's samples. The sides take turns, so that a busy moment of the machine hits both. */
export async function inTurns(rounds: number, ...measures: (() => Promise<number | number[]>)[]): Promise<number[][]> {
  const samples = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [side, measure] of measures.entries()) samples[side]!.push(...[await measure()].flat());
  }
  return samples;
}
