import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, storeRecords } from './app.ts';

/** The sample database: four players with awkward names, results of every game, and games in progress. */
export const SAMPLE = JSON.parse(readFileSync('samples/v1/database.json', 'utf8'));

/** The sample of format 2: word and photo decks, a class sheet, the bin and a gentle player. */
export const SAMPLE_2 = JSON.parse(readFileSync('samples/v2/database.json', 'utf8'));

export async function moveIn(page, records = SAMPLE) {
  await page.goto('#/settings');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await storeRecords(page, records);
  await page.reload();
  // By then the old records have been upgraded.
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
}

export function playerRecord(id, name = id) {
  const looks = { picture: 'fox', colour: 'orange', hold: 1200, showClock: true, showStars: true, help: false };
  return { version: 1, changedAt: 1, id, name, ...looks, aliases: [] };
}

/** A game of sixteen cards, alone unless `rest` says otherwise. It has no steps, so it has no review. */
export function resultRecord(id, player, score, finishedAt, rest = {}) {
  return {
    version: 1,
    changedAt: finishedAt,
    id,
    game: 'pairs',
    setup: { size: '8', deal: id.toUpperCase(), seats: [{}], first: 0, hold: 1200 },
    players: [player],
    practice: [false],
    faces: [],
    steps: '',
    scores: [{ won: true, points: 8, used: 5, chances: 8, ...score }],
    finishedAt,
    day: new Date(finishedAt).toISOString().slice(0, 10),
    ...rest,
  };
}

export function backupFile(parts) {
  const empty = { players: [], settings: [], decks: [], saves: [], results: [], seen: [], photos: [], aside: [] };
  const buffer = Buffer.from(JSON.stringify({ format: 'card-den-backup', version: 1, ...empty, ...parts }));
  return { name: 'backup.json', mimeType: 'application/json', buffer };
}

export async function importRecords(page, parts) {
  await page.goto('#/settings');
  await page.getByLabel('Import backup').setInputFiles(backupFile(parts));
  await button(page, 'Import').tap();
  await page.getByText(/^Done!/).waitFor();
}
