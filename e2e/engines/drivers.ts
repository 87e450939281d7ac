import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { Builder, By, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { onPath } from '../support/browser.ts';
import { freePort } from '../support/site.ts';

function need(setting, ...names) {
  const path = process.env[setting] || onPath(...names);
  if (!path) throw new Error(`${names[0]} is not on PATH. Install it as .ci/run does, or set ${setting}.`);
  return path;
}

/** Each engine behind the same calls: `open`, `reload`, `click`, `type`, `evaluate` and `close`. */

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: need('CARD_DEN_FIREFOX', 'firefox-esr', 'firefox'),
    extraPrefsFirefox: { 'network.dns.disabled': true },
    defaultViewport: { width: 1180, height: 820 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    evaluate: (script, argument) => page.evaluate(script, argument),
    close: () => browser.close(),
  };
}

export async function webkit() {
  const port = await freePort();
  // WebKitGTK has no headless mode. A group of its own lets the driver, the browser and the display end together.
  const server = spawn(
    need('CARD_DEN_XVFB', 'xvfb-run'),
    ['-a', need('CARD_DEN_WEBKIT', 'WebKitWebDriver'), `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
    },
  );
  const stop = () => Promise.all([once(server, 'exit'), process.kill(-server.pid)]);
  const url = `http://127.0.0.1:${port}`;
  try {
    await waitForServer(url, 60_000);
    const driver = await new Builder().usingServer(url).withCapabilities({ browserName: 'MiniBrowser' }).build();
    return {
      open: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      click: (selector) => driver.findElement(By.css(selector)).click(),
      type: (selector, text) => driver.findElement(By.css(selector)).sendKeys(text.replaceAll('\n', Key.ENTER)),
      evaluate: (script, argument) => driver.executeScript(script, argument),
      close: () => driver.quit().finally(stop),
    };
  } catch (cause) {
    await stop();
    throw cause;
  }
}
