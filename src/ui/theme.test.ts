import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const css = readFileSync('src/ui/theme.css', 'utf8');

/** The colours that the rule with this selector sets, before any rule inside it. */
function coloursOf(selector) {
  const rule = css.split(`${selector} {`)[1].split(/[{}]/)[0];
  return Object.fromEntries([...rule.matchAll(/--([a-z-]+): #([0-9a-f]{6});/g)].map(([, name, hex]) => [name, hex]));
}

function luminance(hex) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = hex.match(/../g).map((pair) => linear(parseInt(pair, 16) / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const PAGE = ['paper', 'panel', 'quiet', 'marked'];
const GROUNDS = {
  ink: PAGE,
  accent: PAGE,
  warning: PAGE,
  'on-accent': ['accent'],
  'on-felt': ['felt-middle', 'felt-edge'],
  honey: ['felt-middle', 'felt-edge'],
  'card-ink': ['card', 'card-twin', 'honey'],
};

// axe cannot judge text on the felt, which is a gradient.
test.each([
  ['light', [':root', ':root[data-large-text]']],
  ['dark', [':root', ":root[data-theme='dark']", ':root[data-large-text]', "&[data-theme='dark']"]],
])('with large text in the %s theme, every ink reaches 7:1 on each of its grounds', (_, selectors) => {
  const colours = Object.assign({}, ...selectors.map(coloursOf));
  for (const [ink, grounds] of Object.entries(GROUNDS)) {
    for (const ground of grounds) {
      const [dark, light] = [ink, ground].map((name) => luminance(colours[name]) + 0.05).sort((a, b) => a - b);
      expect(light / dark, `${ink} on ${ground}`).toBeGreaterThanOrEqual(7);
    }
  }
});
