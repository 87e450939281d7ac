import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** With no browser in CARD_DEN_BROWSER or on PATH, Playwright uses its own. */
export const launchOptions = {
  executablePath: process.env.CARD_DEN_BROWSER || onPath('chromium', 'chromium-browser', 'google-chrome'),
  // The whole browser: the headless shell knows nothing of installing.
  channel: 'chromium',
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
};

const shell = process.env.CARD_DEN_BROWSER ? undefined : onPath('chromium-headless-shell');

/** For tests, where there is a headless shell: it opens a page in a third of the time, having no window to draw. */
export const lightLaunchOptions = {
  ...launchOptions,
  executablePath: shell ?? launchOptions.executablePath,
  args: [...launchOptions.args, '--disable-gpu', '--disable-software-rasterizer', '--in-process-gpu'],
};
