import { expect, test } from '@playwright/test';
import { groupsOf } from '../support/memory.ts';
import { startSite } from '../support/site.ts';
import { firefox, webkit } from './drivers.ts';

const groups = groupsOf('pairs', 8, 'OAK');
const bearGroups = groupsOf('bear', 'small', 'DEN');
const card = (number) => `button[aria-label^="Card ${number},"]`;

/** Runs in the page. Neither driver waits for what it clicks to stop moving. */
const isStill = (selector) =>
  !document
    .getAnimations()
    .some(({ effect, playState }) => playState === 'running' && effect.target.querySelector(selector));

for (const [engine, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${engine} loads, plays, reloads, goes on offline, and has a word deck and the coach`, async () => {
    const site = await startSite();
    const browser = await start();
    const texts = (selector) =>
      browser.evaluate((selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent), selector);
    const expectCount = (selector, count) => expect.poll(() => texts(selector), selector).toHaveLength(count);
    const go = (hash) => browser.evaluate((hash) => void (location.hash = hash), hash);
    async function play(hash) {
      await go(hash);
      await expectCount('.set-up', 1);
      await browser.click('.set-up > footer > .big');
    }
    async function turn(numbers) {
      for (const number of numbers) await browser.click(card(number));
    }

    try {
      await browser.open(site.url);
      await expect.poll(() => texts('footer [role=status]')).toEqual(['Ready for offline play']);
      await play('#/pairs?deal=OAK');
      await expectCount('[aria-label$="face down"]', 16);
      await turn([...groups.slice(0, 3).flat(), groups[3][0]]);
      await browser.reload();
      await expectCount('[aria-label$="matched"]', 6);
      await expectCount('[aria-label$="face down"]', 9);

      site.stop();
      await browser.reload();
      await expectCount('[aria-label$="face down"]', 9);
      await turn([groups[3][1], ...groups.slice(4).flat()]);
      await expect.poll(() => texts('dialog[open] [data-testid=moves]')).toEqual(['8']);
      const [time] = await texts('dialog[open] [data-testid=time]');
      await go('#/leaderboard');
      await browser.reload();
      await expect.poll(() => texts('[data-testid=result]')).toEqual([expect.stringContaining(`${time} 8 moves`)]);
      await expectCount('[data-testid=result] [aria-label="5 of 5 stars"]', 1);

      await play('#/bear?deck=small&deal=DEN');
      await expectCount('[aria-label$="face down"]', 16);
      for (const group of bearGroups) {
        await turn(group.slice(0, 2));
        for (const number of group.slice(2)) {
          await browser.click('.bear-choice.risk');
          await turn([number]);
        }
      }
      await expectCount('dialog[open] .end-more > a[href*=review]', 1);
      await expect.poll(() => browser.evaluate(isStill, '.end-more')).toBe(true);
      await browser.click('.end-more > a[href*=review]');
      const choices = bearGroups.reduce((count, { length }) => count + length - 2, 0);
      await expectCount('[data-testid=choice][data-take][data-risk]', choices);

      await go('#/decks?new=words');
      await expectCount('.word-list', 1);
      await browser.type('.word-list', 'der Hund;dog\ndie Katze;cat');
      await expect.poll(() => texts('[data-testid=side]')).toEqual(['der Hund', 'dog', 'die Katze', 'cat']);
      await browser.click('.list-screen footer > .big');
      await expectCount('.study', 1);
      await browser.click('.deck-column .buttons > button');
      await expectCount('[alt="QR code"]', 1);
      await browser.reload();
      await expectCount('.study', 1);
      await browser.click('.study .field-pairs > button');
      await expectCount('button.card', 4);
      for (const text of ['der Hund', 'dog', 'cat', 'die Katze']) await browser.click(`.card[aria-label$=", ${text}"]`);
      await expect.poll(() => texts('dialog[open] [data-testid=moves]')).toEqual(['2']);

      await play('#/bingo?pace=manual&people=2');
      await expectCount('[data-testid=call]', 1);
      await expectCount('[role=alert]', 0);
    } finally {
      site.stop();
      await browser.close();
    }
  });
}
