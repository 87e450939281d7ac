import 'fake-indexeddb/auto';
import { t } from '@lingui/core/macro';
import { afterEach, expect, test } from 'vitest';
import { LANGUAGES } from '../language/language.ts';
import { switchLanguage } from '../language/texts.ts';
import { changeSetting } from '../storage/settings.ts';
import { loadFaces } from './faces.ts';
import { addPhoto, deckOf } from './testing.ts';
import { isStandInName } from './unnamed.ts';

afterEach(() => switchLanguage('en'));

test.each(Object.keys(LANGUAGES))('the name that the app gives a photo in %s is known as such', async (code) => {
  await switchLanguage(code);
  const number = 12;
  expect(isStandInName('Photo of Gran')).toBe(false);
  expect([t`Photo`, t`Photo ${number}`].map(isStandInName)).toEqual([true, true]);
});

test('with names on, a photo that nobody has named is neither captioned nor spoken', async () => {
  for (const name of ['Foto', 'Fotograf']) await addPhoto('family', name);
  changeSetting('names', { family: { shown: true, spoken: true } });
  const { entries, ...deck } = await deckOf('family');
  const faces = await loadFaces({ deck, entries });
  expect(faces.filter((face) => face.showsName || face.speaks).map(({ name }) => name)).toEqual(['Fotograf']);
  expect(faces.map(({ name }) => name)).toContain('Foto');
});
