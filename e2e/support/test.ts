import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, chromium, expect } from '@playwright/test';
import { startSite } from './site.ts';

export { expect };

/** Collects what no test may cause: an uncaught error, a breach of the security policy, a request to another origin. */
export function watch(context, site, faults) {
  context.on('weberror', (event) => faults.push(event.error().stack ?? String(event.error())));
  context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  context.on('request', (request) => {
    const { protocol, port } = new URL(request.url());
    if (protocol.startsWith('http') && Number(port) !== site.port) faults.push(`Request to ${request.url()}`);
  });
}

/** For a test that taps at random: a screen that fails says why in the console, and a tap on its Reload would hide that. */
export function watchConsole(context, faults) {
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async site({}, use) {
    const site = await startSite();
    await use(site);
    site.stop();
  },

  /** So that `page.goto('#/pairs')` works. */
  baseURL: ({ site }, use) => use(site.url),

  /** A test that expects a fault takes it out of this list. */
  faults: [
    async ({ context, site }, use) => {
      const faults = [];
      watch(context, site, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** The page of a second device, with storage of its own. */
  async otherTablet({ browser, site, faults }, use) {
    const context = await browser.newContext();
    watch(context, site, faults);
    await use(await context.newPage());
    await context.close();
  },

  /** Starts a browser, each time on the same profile, as a tablet does. Gives its page. */
  async launch({ site, faults, launchOptions }, use) {
    const profile = mkdtempSync(join(tmpdir(), 'card-den-'));
    let context;
    await use(async (options = {}) => {
      await context?.close();
      context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...options });
      watch(context, site, faults);
      return context.pages()[0];
    });
    await context?.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  },
});
