import { defineConfig } from '@playwright/test';
import { lightLaunchOptions } from './e2e/support/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/install-browser.ts',
  fullyParallel: true,
  // One more than a small machine has cores, since a test often waits for a frame.
  workers: 3,
  forbidOnly: true,
  reporter: 'dot',
  // Generous, since no test is timed: these only end a test that is stuck.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: lightLaunchOptions,
    // Both cost time on every page. A test that is about one of them turns it on.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    viewport: { width: 1180, height: 820 },
    hasTouch: true,
    locale: 'en-GB',
    actionTimeout: 30_000,
  },
  projects: [
    { name: 'chromium', testMatch: '*.spec.ts', testIgnore: 'engines/*' },
    { name: 'engines', testMatch: 'engines/*.spec.ts' },
    {
      name: 'soak',
      testMatch: ['killed.spec.ts', 'random-use.spec.ts', 'package.spec.ts', 'lock.spec.ts'],
      metadata: { isSoak: true },
      timeout: 0,
    },
  ],
});
