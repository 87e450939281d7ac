import { endDialog, startGame, stopTime, storedRecords, storeRecords } from './support/app.ts';
import { buzzer, held, playBingoToEnd, TOO_EARLY, untilCall } from './support/bingo.ts';
import { expect, test } from './support/test.ts';

const HEAD_START = 1500;

test('a helped player gets a glow and a head start, and is not ranked', async ({ page }) => {
  await stopTime(page);
  await startGame(page, '#/bingo?people=2');
  const players = await storedRecords(page, 'player');
  for (const player of Object.values(players)) player.help = player.name === 'Fox';
  await storeRecords(page, players);
  await page.reload();
  await startGame(page, '#/bingo?people=2&pace=manual&deal=QUARK');
  await expect(buzzer(page, 0)).toHaveAccessibleName('Bary! Fox');

  await untilCall(page, ([helped]) => !helped.canUse);
  await expect(buzzer(page, 0)).not.toHaveClass(/glow/);
  await untilCall(page, ([helped, other]) => helped.canUse && other.canUse);
  await expect(buzzer(page, 0)).toHaveClass(/glow/);
  await expect(buzzer(page, 1)).not.toHaveClass(/glow/);
  await page.clock.runFor(HEAD_START - TOO_EARLY - 1);
  await buzzer(page, 1).tap();
  expect(await held(page)).toEqual([0, 0]);
  await page.clock.runFor(1);
  await buzzer(page, 1).tap();
  await expect.poll(() => held(page)).toEqual([0, 1]);

  await playBingoToEnd(page);
  const row = (name) => endDialog(page).getByRole('listitem').filter({ hasText: name });
  await expect(row('Fox')).toContainText('With hints, and a win all the same');
  await expect(row('Frog')).not.toContainText('With hints');
});
