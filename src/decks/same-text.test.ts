import { expect, test } from 'vitest';
import { plainForm } from './same-text.ts';

test.each([
  ['l’eau', "l'eau"],
  ['пʼять', "п'ять"],
  ['it´s', "it's"],
  ['Eich\u00adhörnchen', 'Eichho\u0308rnchen'],
  ['\u200fكلب\u200e ', 'كلب'],
  ['❤\ufe0f', '❤'],
])('%j and %j are the same text', (one, other) => {
  expect(plainForm(one)).toBe(plainForm(other));
});

test.each([
  ['its', "it's"],
  ['schon', 'schön'],
  [
    '🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}',
    '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  ],
])('%j and %j are not', (one, other) => {
  expect(plainForm(one)).not.toBe(plainForm(other));
});
