import { expect } from '@playwright/test';
import { moveIn, SAMPLE } from './family.ts';
import { groupsOf } from './memory.ts';

/** Every screen and dialog outside Bingo's table, reached without reading a word, so that it works in any language. */
export async function tour(page, visit) {
  async function stop(name, selector, hash) {
    if (hash) await page.goto(hash);
    await expect(page.locator(selector).first()).toBeVisible();
    await visit(name);
  }
  const tap = (selector) => page.locator(selector).first().tap();
  const control = (index) => page.locator('.memory-controls > *').nth(index).tap();
  const turn = async (numbers) => {
    for (const number of numbers)
      await page
        .locator('button.card')
        .nth(number - 1)
        .tap();
  };
  async function play(hash) {
    await page.goto(hash);
    await tap('.set-up > footer > .big');
  }

  await stop('first-home', '.home footer .icon', '#/');
  await stop('empty-leaderboard', '.board .message', '#/leaderboard');
  await stop('empty-progress', '.message', '#/progress');
  // The language stays the device's.
  await moveIn(page, { ...SAMPLE, 'setting/language': { ...SAMPLE['setting/language'], value: 'auto' } });
  await stop('home', '.who bdi', '#/');
  await stop('settings', '.backup', '#/settings');
  await stop('players', '.players', '#/players');
  await tap('.player-list > li > :last-child');
  await stop('player', '.player-dialog');
  await tap('.player-dialog .buttons > :last-child');
  await stop('remove-player', '.dialog:not(.player-dialog)');
  await stop('leaderboard', '.result', '#/leaderboard');
  await tap('.result > button');
  await stop('result', '.dialog');
  await stop('progress', '.personal-best', '#/progress?player=zoe');
  await stop('review', '.review', '#/review?result=game2-1npyjur');
  await stop('decks', '.page:not(:has(.review))', '#/decks');
  await stop('set-up-pairs', '[role=alert]', '#/pairs?pairs=7&deal=ASH');
  await stop('set-up-bear', '.sitter.starts', '#/bear?people=2&bots=easy');

  await play('#/bear?deck=full&people=4&bots=easy,hard&deal=DEN');
  await turn(groupsOf('bear', 'full', 'DEN').at(-1).slice(0, 2));
  await stop('bear', '.bear-choice');
  await control(4);
  await stop('pause', '.pause-cover');
  await control(3);
  await stop('restart', '.dialog');
  await page.keyboard.press('Escape');
  await control(1);
  await stop('help', '.help-dialog');
  await tap('.help-dialog .dialog-sheet > .button');
  await stop('share', '.deal-code');

  for (const [name, people] of [
    ['alone', 1],
    ['together', 3],
  ]) {
    const deal = name.toUpperCase();
    const numbers = groupsOf('pairs', 6, deal).flat();
    await play(`#/pairs?pairs=6&deal=${deal}&people=${people}`);
    await turn(numbers.slice(0, 5));
    await stop(`pairs-${name}`, '.card.up');
    await turn(numbers.slice(5));
    await stop(`end-${name}`, '.end-dialog');
  }
}
