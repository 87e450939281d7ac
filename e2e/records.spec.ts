import AxeBuilder from '@axe-core/playwright';
import { button, choose, link, rows, stopTime } from './support/app.ts';
import { importRecords, moveIn, playerRecord, resultRecord, SAMPLE } from './support/family.ts';
import { expect, test } from './support/test.ts';

const PHONE = { width: 360, height: 640 };
const day = (number) => Date.UTC(2026, 5, number, 12);
const players = [playerRecord('ada', 'Ada'), playerRecord('ben', 'Ben')];
const setupOf = (deal, rest) => ({ size: '8', deal, seats: [{}], first: 0, hold: 1200, ...rest });
const alone = (id, time, at = day(1), rest = {}) => resultRecord(id, 'ada', { stars: 5, time, moves: 12 }, at, rest);
const ofTwo = (id, setup, points) =>
  resultRecord(id, 'ada', {}, day(1), {
    setup: setupOf(id.toUpperCase(), setup),
    players: ['ada', setup.seats[1].bot ? null : 'ben'],
    practice: [false, false],
    scores: points.map((own) => ({ won: own === Math.max(...points), stars: 3, time: 50_000, moves: 9, points: own })),
  });
const menu = (page, name) => page.getByRole('combobox', { name });

test('boards show close times in tenths and a helped win as a win, and keep teams and decks apart', async ({
  page,
}) => {
  const entries = [...'abcdefgh'].map((id) => ({ id, sides: [{ text: id }, { text: `${id}!` }] }));
  const results = [
    ...[8100, 8470, 8900, 12_300].map((time) => alone(`t${time}`, time)),
    ofTwo('help', { seats: [{}, { helped: true }] }, [0, 8]),
    ofTwo('team', { seats: [{}, {}], team: true }, [8, 8]),
    alone('words', 33_000, day(1), {
      setup: setupOf('W', { size: '6', open: true }),
      entries: entries.slice(2),
      deck: { id: 'verbs', name: 'Verbs' },
    }),
  ];
  await importRecords(page, { version: 2, players, results: results.map((result) => ({ ...result, version: 2 })) });
  await page.goto('#/leaderboard?game=pairs&size=8');
  await expect(rows(page).locator('.result-lead')).toHaveText(['0:08.1', '0:08.4', '0:08.9', '0:12']);

  await button(page, 'Options for Ada, 0:12').tap();
  await expect(button(page, 'Challenge a friend')).toBeVisible();
  await page.keyboard.press('Escape');

  await choose(page, 'Together');
  await expect(rows(page)).toHaveText([/Ben.*with hints/, /^1 Ada/]);
  await expect(rows(page).first().getByRole('img', { name: 'won' })).toBeVisible();
  await expect(page.locator('img[src*=medal]')).toHaveCount(0);
  await choose(page, 'Team');
  await expect(rows(page)).toHaveText([/9 moves/, /9 moves/]);
  await menu(page, 'Cards').selectOption('Verbs · Face-up cards');
  await expect(rows(page)).toHaveText([/0:33/]);

  await link(page, 'Progress').tap();
  await link(page, /^Pairs · Verbs · Face-up cards · 4×3 · Alone/).tap();
  await expect(rows(page)).toHaveText([/0:33/]);
});

test('with sixty players, a phone still opens on the rows', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const many = Array.from({ length: 60 }, (_, index) => playerRecord(`p${index}`, `Pupil ${index}`));
  const results = many
    .slice(0, 5)
    .map(({ id }, index) => ({ ...alone(id, 20_000 + 1000 * index, day(9 - index)), players: [id] }));
  await importRecords(page, { players: many, results });
  await page.goto('#/leaderboard');
  await expect(rows(page).nth(4)).toBeInViewport();
  expect((await page.locator('.board').boundingBox()).y).toBeLessThan(PHONE.height / 3);
  await menu(page, 'Whose results').selectOption('Pupil 3');
  await expect(rows(page)).toHaveText([/Pupil 3/]);
});

test('the first release’s results earn stickers, and a review leads to its own board', async ({ page }) => {
  await moveIn(page, { ...SAMPLE, 'setting/language': undefined });
  await page.goto('#/progress?player=zoe');
  await link(page, /^Album Stickers: 7 of 45/).tap();
  await expect(page.locator('.sticker.earned')).toHaveCount(7);
  await choose(page, 'Baryon Bingo');
  await expect(page.getByText('0 of 12')).toBeVisible();

  await page.goto('#/review?result=game2-1npyjur');
  await link(page, 'Leaderboard').tap();
  await expect(page.getByRole('radio', { name: '3×2' })).toBeChecked();
  await expect(rows(page)).toHaveCount(2);
});

test('Home ticks the deal of the day and names a goal without moving, and leads to past days and the ladder', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await stopTime(page);
  const results = [
    ...['20260615', '20260603'].map((deal) => alone(`d${deal}`, 20_000, day(15) - 36e6, { setup: setupOf(deal) })),
    ofTwo('bot', { size: '6', seats: [{}, { bot: { level: 'easy' } }] }, [4, 2]),
  ];
  await importRecords(page, { players, results });
  const extrasAtFirst = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const look = () => resolve(document.querySelector('.home-extras').getBoundingClientRect().toJSON());
        new MutationObserver(() => document.querySelector('.home-extras') && look()).observe(document, {
          childList: true,
          subtree: true,
        });
        location.assign('#/');
      }),
  );
  await expect(link(page, /^Progress/)).toContainText('Finish 1 game of Bear in Mind');
  await expect(page.getByRole('img', { name: 'Done' })).toHaveCount(1);
  expect(extrasAtFirst).toMatchObject(await page.locator('.home-extras').boundingBox());

  await link(page, /^Deal of the day The same/).tap();
  await link(page, 'Calendar').tap();
  await expect(page.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Done' }) })).toHaveText([
    '3',
    '15',
  ]);
  await expect(link(page, /June 16/)).toBeHidden();
  await button(page, 'Earlier month').tap();
  await expect(link(page, /May 31, 2026/)).toHaveAttribute('href', '#/pairs?deal=20260531');

  await choose(page, 'Ladders');
  await expect(link(page, 'Easy bot 4×3 Done')).toBeVisible();
  await page.locator('[aria-current=step]').first().tap();
  await expect(page.getByRole('radio', { name: '4×3' })).toBeChecked();
  await expect(page.locator('.seated')).toContainText('Medium bot');
});

test('each link on Home has its visible label in its name', async ({ page }) => {
  await page.goto('#/');
  await expect(link(page, 'Deal of the day: Baryon Bingo')).toBeVisible();
  const { violations } = await new AxeBuilder({ page }).withRules('label-content-name-mismatch').analyze();
  expect(violations).toEqual([]);
});
