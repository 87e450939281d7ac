import { LANGUAGES } from '../src/language/language.ts';
import { button, choose, reload, startGame } from './support/app.ts';
import { groupsOf, turn } from './support/memory.ts';
import { expect, test } from './support/test.ts';

const LANGUAGE_FILE = new RegExp(`assets/(${Object.keys(LANGUAGES).join('|')})-`);

for (const [locale, code, play, faceDown, moves] of [
  ['de-AT', 'de', 'Spielen', 'Karte 1, verdeckt', ['0Züge', '1Zug']],
  ['es-MX', 'es', 'Jugar', 'Carta 1, boca abajo', ['0jugadas', '1jugada']],
  ['fr-CA', 'fr', 'Jouer', 'Carte 1, face cachée', ['0coup', '1coup']],
  ['sw-KE', 'en', 'Play', 'Card 1, face down', ['0moves', '1move']],
]) {
  test.describe(`on a device set to ${locale}`, () => {
    test.use({ locale });

    test('the game speaks its language if it can, and fetches no other', async ({ page }) => {
      const fetched = [];
      page.on('request', (request) => fetched.push(...(LANGUAGE_FILE.exec(request.url())?.slice(1) ?? [])));
      await page.goto('#/pairs?pairs=3&deal=ASH');
      await button(page, play).tap();
      await expect(button(page, faceDown)).toBeVisible();
      const counter = page.getByTestId('moves').locator('..');
      await expect(counter).toHaveText(moves[0]);
      await turn(page, ...groupsOf('pairs', 3, 'ASH')[0]);
      await expect(counter).toHaveText(moves[1]);
      expect(fetched).toEqual([code]);
      await expect(page.locator('html')).toHaveAttribute('lang', code);
    });
  });
}

test('the switch in Settings changes every text, face names too, and is kept', async ({ page }) => {
  await startGame(page, '#/pairs?pairs=18');
  await turn(page, 1);
  await page.goto('#/settings');
  await choose(page, 'Español');
  await expect(button(page, 'Exportar copia')).toBeVisible();
  await page.goto('#/pairs');
  await reload(page);
  await expect(button(page, /^Carta 1, /)).toHaveAccessibleName(
    /(zorro|oso|elefante|jirafa|tortuga|pulpo|cangrejo|mariposa|caracol|ballena|flamenco|pingüino|búho|pez|conejo|serpiente|abeja|erizo)$/,
  );
});
