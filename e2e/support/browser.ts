import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** With no browser in CARD_DEN_BROWSER or on PATH, Playwright uses its own. */
export const launchOptions = {
  executablePath: process.env.CARD_DEN_BROWSER || onPath('chromium', 'chromium-browser', 'google-chrome'),
  // The whole browser: Playwright's headless shell knows nothing of installing.
  channel: 'chromium',
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
};
