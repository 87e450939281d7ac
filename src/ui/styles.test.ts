import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sheets = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.css') && !path.endsWith('styles.css'))
  .map((path) => ({ path, css: readFileSync(`src/${path}`, 'utf8') }));

const linesLike = (pattern) =>
  sheets.flatMap(({ path, css }) => (css.match(pattern) ?? []).map((line) => `${path}: ${line.trim()}`));

test('every rule is on a layer, since one that is not would beat them all', () => {
  expect(sheets.length).toBeGreaterThan(50);
  expect(linesLike(/^(?!@layer (base|controls|parts|screens) |@font-face|@page)\S.*\{$/gm)).toEqual([]);
});

test('fixed sizes of type, gaps and corners come from the scales', () => {
  // From 2rem on, a font size is the size of a picture.
  expect(linesLike(/^ *(font-size: [01][\d.]*rem;|(\w+-)?(gap|radius): [^(;]*\drem.*)$/gm)).toEqual([]);
});

test('no rule is newer than the oldest browsers that the README names', () => {
  expect(linesLike(/^.*(subgrid|@scope|@starting-style|light-dark\(|field-sizing|anchor\().*$/gm)).toEqual([]);
});
