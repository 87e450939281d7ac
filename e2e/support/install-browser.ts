import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.ts';

export default function installBrowser() {
  if (launchOptions.executablePath || existsSync(chromium.executablePath())) return;
  console.log('There is no Chromium on PATH or in CARD_DEN_BROWSER, so Playwright fetches its own.');
  execFileSync(process.execPath, ['node_modules/playwright/cli.js', 'install', '--no-shell', 'chromium'], {
    stdio: 'inherit',
  });
}
