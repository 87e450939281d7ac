import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { button, storeRecords } from './app.ts';

export const WORDS = `der Hund=dog,die Katze=cat,das Pferd=horse,der Vogel=bird,das Haus=house,die Schule=school,
  der Garten=garden,das Fenster=window,die Küche=kitchen,der Tisch=table,der Stuhl=chair,das Buch=book,
  der Bleistift=pencil,die Tasche=bag,das Fahrrad=bicycle,der Bahnhof=station,die Straße=street,der Apfel=apple,
  das Brot=bread,der Käse=cheese,das Wasser=water,die Sonne=sun,der Regen=rain,die Wolke=cloud,der Bruder=brother,
  die Schwester=sister,der Freund=friend,das Frühstück=breakfast,die Woche=week,der Sommer=summer`
  .split(/,\s*/)
  .map((pair) => pair.split('='));

export const DECK = 'b7k2m9q4x6z3c8df';

export const textbox = (within, name) => within.getByRole('textbox', { name, exact: true });
export const pupils = (page) => page.getByTestId('pupil');
export const qrCode = (page) => page.getByRole('img', { name: 'QR code' });

/** Stores the words as a deck, and opens its page. */
export async function openDeck(page, words = WORDS) {
  const entries = words.map(([front, back], row) => ({
    id: row.toString(36),
    sides: [
      { text: front, lang: 'de' },
      { text: back, lang: 'en' },
    ],
  }));
  await page.goto('#/decks');
  await expect(button(page, 'New word deck')).toBeVisible();
  await storeRecords(page, {
    [`words/${DECK}`]: { version: 2, changedAt: 1, id: DECK, name: 'German, week 3', entries },
  });
  await page.goto(`#/decks?deck=${DECK}`);
  await page.reload();
}

/** Presses a button that sends something, and gives the link that it shows. */
export async function linkFrom(page, name) {
  await button(page, name).tap();
  await expect(qrCode(page)).toBeVisible();
  return textbox(page, 'Link').inputValue();
}

export async function paste(page, text) {
  await textbox(page, 'Paste a link').fill(text);
  await button(page, 'Open').tap();
}

/** Made as docs/developers/sending.md says, without the app's encoder. */
export function linkAround(contents) {
  const letters = deflateSync(contents).toString('base64url');
  return `https://example.org/#/get?d=2.${letters.length}.${letters}z`;
}

/** Where a committed sample link leads inside the app. */
export const sampleHash = (name) => new URL(readFileSync(`samples/v2/${name}.txt`, 'utf8').trim()).hash;
