import { expect } from '@playwright/test';
import { untilEndDialog } from './app.ts';
import { moveIn, SAMPLE } from './family.ts';
import { groupsOf, turn } from './memory.ts';

/** Ways to get about that read no word, so that the tour works in any language. */
function guide(page, visit) {
  const tap = (selector, index = 0) => page.locator(selector).nth(index).tap();
  return {
    page,
    tap,
    /** Goes to `hash`, if there is one, waits for `selector`, and visits what is then on show. */
    async stop(name, selector, hash) {
      if (hash) await page.goto(hash);
      await expect(page.locator(selector).first()).toBeVisible();
      await visit(name);
    },
    async play(hash) {
      await page.goto(hash);
      await tap('.set-up > footer > .big');
    },
    turn: (numbers) => turn(page, ...numbers),
  };
}

async function emptyScreens({ stop }) {
  await stop('first-home', '.home footer .icon', '#/');
  await stop('empty-leaderboard', '.board .message', '#/leaderboard');
  await stop('empty-progress', '.message', '#/progress');
}

async function familyScreens({ stop, tap }) {
  await stop('home', '.who bdi', '#/');
  await stop('settings', '.backup', '#/settings');
  await stop('players', '.players', '#/players');
  await tap('.player-list > li > :last-child');
  await stop('player', '.player-dialog');
  await tap('.player-dialog .buttons > :last-child');
  await stop('remove-player', '.dialog:not(.player-dialog)');
}

async function results({ stop, tap }) {
  await stop('leaderboard', '.result', '#/leaderboard');
  await tap('.result > button');
  await stop('result', '.dialog');
  await stop('progress', '.personal-best', '#/progress?player=zoe');
  await stop('review', '.review', '#/review?result=game2-1npyjur');
}

async function decks({ stop }) {
  await stop('decks', '.page:not(:has(.review))', '#/decks');
}

async function setUps({ stop }) {
  await stop('set-up-pairs', '[role=alert]', '#/pairs?pairs=7&deal=ASH');
  await stop('set-up-bear', '.sitter.starts', '#/bear?people=2&bots=easy');
}

async function bearTable({ page, stop, tap, play, turn }) {
  const control = (index) => tap('.memory-controls > *', index);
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
}

async function pairsTables({ page, stop, play, turn }) {
  for (const [name, people] of Object.entries({ alone: 1, together: 3 })) {
    const deal = name.toUpperCase();
    const numbers = groupsOf('pairs', 6, deal).flat();
    await play(`#/pairs?pairs=6&deal=${deal}&people=${people}`);
    await turn(numbers.slice(0, 5));
    await stop(`pairs-${name}`, '.card.up');
    await turn(numbers.slice(5));
    await untilEndDialog(page);
    await stop(`end-${name}`, '.end-dialog');
  }
}

async function bingoTables({ stop, play }) {
  await play('#/bingo?people=2&pace=manual&deal=QUARK');
  await stop('bingo', '[data-testid=call]');
  await play('#/bingo/caller?pace=manual&deal=QUARK');
  await stop('caller', '[data-testid=call]');
}

/** A new screen is one more stop in one of these, or one more leg. By then the sample family has moved in. */
const LEGS = [familyScreens, results, decks, setUps, bearTable, pairsTables, bingoTables];

/** Opens every screen and dialog, and calls `visit(name)` at each. Needs `serviceWorkers: 'allow'`, for Home. */
export async function tour(page, visit) {
  const ways = guide(page, visit);
  await emptyScreens(ways);
  // The language stays the device's.
  await moveIn(page, { ...SAMPLE, 'setting/language': { ...SAMPLE['setting/language'], value: 'auto' } });
  for (const leg of LEGS) await leg(ways);
}
