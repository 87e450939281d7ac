import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** A theme changes nothing but colours, so the second one needs only the rules that look at them. */
const RULES = {
  dark: { type: 'rule', values: ['color-contrast', 'link-in-text-block'] },
  light: { type: 'tag', values: WCAG_22_AA },
};

async function violations(page, runOnly) {
  // Left to itself, the builder sends all of axe to the page for every run.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ runOnly, reporter: 'no-passes' });
  return (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** Colours and sizes are judged as they stand once things have stopped moving. */
export function finishAnimations(page) {
  return page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
}

function smallTargets(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('a, button, input, select')]
      .filter((one) => one.checkVisibility({ visibilityProperty: true }))
      .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
      .map((one) => `${one.offsetWidth}×${one.offsetHeight}: ${one.outerHTML.slice(0, 120)}`),
  );
}

/**
 * Checks what is on the screen: WCAG 2.2 AA in both themes, and targets of 44 px.
 * axe needs timers, so `isTimeStopped` sets a stopped clock running, and it stays running.
 */
export async function expectAccessible(page, { isTimeStopped = false } = {}) {
  if (isTimeStopped) await page.clock.resume();
  for (const [colorScheme, rules] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await finishAnimations(page);
    expect(await violations(page, rules), `${page.url()} in the ${colorScheme} theme`).toEqual([]);
  }
  expect(await smallTargets(page), page.url()).toEqual([]);
}
