import { playPlainly } from '../src/games/memory/coach/testing.ts';
import { range } from '../src/games/lists.ts';
import { expectAccessible } from './support/accessible.ts';
import { button, endDialog, link, startGame, stopTime } from './support/app.ts';
import { importRecords, moveIn, playerRecord, SAMPLE } from './support/family.ts';
import { card, groupsOf, playToEnd, turn } from './support/memory.ts';
import { playedRecord } from './support/played.ts';
import { expect, test } from './support/test.ts';

const choices = (page) => page.getByTestId('choice');
const remark = (page) => page.getByRole('status').filter({ hasText: /^Move \d/ });

test('a player who takes early is told the cost, and plays the costliest moment again', async ({ page }) => {
  const [one, two, three, triplet, other, [q1, q2, q3, q4]] = groupsOf('bear', 'small', 'DEN');
  await startGame(page, '#/bear?deck=small&deal=DEN');
  await turn(page, ...one, q3, two[0], q1, q2);
  await button(page, /^Take/).tap();
  await turn(page, q3, q4, ...two, ...three);
  for (const [first, second] of [triplet, other]) {
    await turn(page, first, second);
    await button(page, /^Take/).tap();
  }
  await expect(endDialog(page)).toContainText(
    /Taking early gave up 12 points, which on average costs as much as [\d.]+ moves/,
  );

  await link(endDialog(page), 'Review').tap();
  await expect(choices(page)).toHaveCount(3);
  await expect(remark(page)).toContainText(new RegExp(`^Move 3: .* The third one had been seen: card ${q3},`));
  await expect(button(page, /^One thing to try Taking early/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await expectAccessible(page);

  await button(page, 'Try from here').tap();
  await button(page, /^Risk/).tap();
  await turn(page, q3);
  for (const number of [q1, q2, q3]) await expect(card(page, number)).toHaveAccessibleName(/set of 4$/);
});

test('the full deck’s choices carry their exact worths, and a third seat’s are marked as estimates', async ({
  page,
}) => {
  const [first, second] = groupsOf('bear', 'full', 'TWO').at(-1);
  const opens = (view) => [first - 1, second - 1][view.shown.length] ?? playPlainly(view);
  const bot = [null, { level: 'hard' }];
  await importRecords(page, {
    players: [playerRecord('fox')],
    results: [
      playedRecord('two', 'bear', 'full', [['fox', opens], bot]),
      playedRecord('three', 'bear', 'small', [['fox', playPlainly], bot, bot]),
    ],
  });
  await page.goto('#/review?result=two');
  await expect(choices(page).first()).toContainText('A good choice. 2 of 32 unseen cards would have matched.');
  const { take, risk } = await choices(page)
    .first()
    .evaluate((one) => ({ ...one.dataset }));
  expect([Number(take), Number(risk)]).toEqual([expect.closeTo(1.9359, 4), expect.closeTo(-1.6351, 4)]);
  await expect(page.getByRole('main')).not.toContainText('≈');

  await page.goto('#/review?result=three');
  await expect(choices(page).first()).toContainText('≈');
  await expect(page.getByText(/^These are estimates/)).toBeVisible();
});

test('a result of the first release is priced', async ({ page }) => {
  await moveIn(page);
  const { id, steps } = Object.values(SAMPLE).find((record) => record?.game === 'bear' && record.scores);
  await page.goto(`#/review?result=${id}`);
  const answers = steps.match(/take|risk/g);
  await expect(choices(page)).toHaveText(answers.map((answer) => new RegExp(`In move \\d+: ${answer}`, 'i')));
});

test('the perfect bot’s worker ends with the table, and a game goes on if it cannot start', async ({ page }) => {
  await stopTime(page);
  const started = page.waitForEvent('worker');
  await startGame(page, '#/pairs?pairs=3&bots=perfect&deal=ASH');
  await started;
  await page.goto('#/');
  await expect.poll(() => page.workers().length).toBe(0);

  await page.route(/assets\/worker-/, (route) => route.abort());
  await startGame(page, '#/pairs?pairs=3&bots=perfect&deal=ELM');
  const [[a], [b]] = groupsOf('pairs', 3, 'ELM');
  await turn(page, a, b);
  await playToEnd(page);
  await link(endDialog(page), 'Review').tap();
  await expect(page.getByRole('alert')).toContainText('The coach could not start');
  await expect(button(page, /^Move 1:/)).toBeVisible();
});

test('the coach stops thinking when its end dialog or its review is left', async ({ page }) => {
  // This worker never answers.
  await page.route(/assets\/worker-/, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  const expectWorkers = (count) => expect.poll(() => page.workers().length).toBe(count);
  await startGame(page, '#/pairs?pairs=3&deal=ELM');
  await playToEnd(page);
  const review = await link(endDialog(page), 'Review').getAttribute('href');
  await expectWorkers(1);
  await page.goto('#/');
  await expectWorkers(0);

  await page.goto(review);
  await expectWorkers(1);
  await page.goto('#/');
  await expectWorkers(0);
});

test('open cards with unlike twins open on the first miss, and a team has one Recall', async ({ page }) => {
  const words = [
    ['der Hund', 'dog'],
    ['die Katze', 'cat'],
    ['das Pferd', 'horse'],
  ];
  const entries = words.map((texts, entry) => ({ id: `e${entry}`, sides: texts.map((text) => ({ text })) }));
  const cards = { version: 2, entries, deck: { id: 'pets', name: 'Pets' } };
  const [dogs, cats, horses] = groupsOf('pairs', 3, 'OPEN');
  const picks = [...dogs, cats[0], horses[0], ...cats, ...horses];
  const picker = (view) => picks[view.shown.length] - 1;
  const team = ['fox', 'owl'].map((player) => [player, playPlainly]);
  await importRecords(page, {
    version: 2,
    players: [playerRecord('fox'), playerRecord('owl')],
    results: [
      playedRecord('open', 'pairs', '3', [['fox', picker]], { ...cards, setup: { open: true } }),
      playedRecord('team', 'pairs', '3', team, { ...cards, setup: { team: true } }),
    ],
  });
  await page.goto('#/review?result=open');
  await expect(remark(page)).toHaveText(/^Move 2: miss The twin of “(cat” is “die Katze|die Katze” is “cat)”\.$/);
  await expect(page.getByRole('main')).not.toContainText('Recall');

  await page.goto('#/review?result=team');
  await expect(page.getByRole('heading', { name: 'Lead over a perfect memory' })).toBeVisible();
  await expect(page.locator('.review-seat')).toHaveText([/^fox and owl/]);
});

test('Progress measures a memory once there is enough play', async ({ page }) => {
  const WEEK = 7 * 86_400_000;
  const played = (player, game) =>
    playedRecord(
      `${player}${game}`,
      ...(game % 2 ? ['pairs', '12'] : ['bear', 'small']),
      [[player, { level: 'medium' }]],
      {
        finishedAt: Date.now() - Math.floor(game / 5) * WEEK,
      },
    );
  await importRecords(page, {
    players: [playerRecord('fox'), playerRecord('owl')],
    results: [...range(10).map((game) => played('fox', game)), played('owl', 1)],
  });
  await page.goto('#/progress?player=fox');
  const memory = page.locator('section', { has: page.getByRole('heading', { name: 'Your memory, measured' }) });
  await expect(memory).toContainText(/You hold about [345] cards in mind Very likely between \d and \d\. .* 10 games/);
  await expect(memory.getByRole('figure')).toHaveCount(3);
  await expectAccessible(page);

  await page.goto('#/progress?player=owl');
  await expect(page.getByRole('heading', { name: 'owl' })).toBeVisible();
  await expect(memory).toHaveCount(0);
});
