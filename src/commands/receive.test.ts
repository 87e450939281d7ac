import { beforeEach, expect, test } from 'vitest';
import { readSheets } from '../sending/sheets.ts';
import { sample } from '../sending/testing.ts';
import { startDevice } from '../storage/testing.ts';
import { receive } from './receive.ts';

beforeEach(() => startDevice());

test('of several links, results are collected once, decks wait for a yes, and a bad one is named', async () => {
  const [result, deck] = [sample('result-link'), sample('deck-link')];
  const receipt = await receive([result, deck.slice(0, -20), deck, result].join('\n'));
  expect(receipt.offers).toMatchObject([{ kind: 'deck' }]);
  expect(receipt.problems).toEqual([expect.stringMatching(/^Link 2: This link is cut off/)]);
  expect((await readSheets()).map(({ pupils }) => pupils.length)).toEqual([1]);
});

test('a link to a game leads there, and other text is told that it has no link', async () => {
  expect(await receive('Try https://example.org/#/pairs?deal=OAK7')).toMatchObject({ elsewhere: '#/pairs?deal=OAK7' });
  expect((await receive('#/settings')).problems).toEqual(['There is no Card Den link in this.']);
});
