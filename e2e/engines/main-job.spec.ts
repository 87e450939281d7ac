import { expect, test } from '@playwright/test';
import { packageOf } from '../../src/decks/lists/files/testing.ts';
import { squareFor } from '../support/lotto.ts';
import { groupsOf } from '../support/memory.ts';
import { startSite } from '../support/site.ts';
import { firefox, webkit } from './drivers.ts';

const groups = groupsOf('pairs', 8, 'OAK');
const bearGroups = groupsOf('bear', 'small', 'DEN');
const card = (number) => `button[aria-label^="Card ${number},"]`;

/** Runs in the page: whether the target is there, still and uncovered. Neither driver waits for that. */
function canBeClicked(selector) {
  const target = document.querySelector(selector);
  if (!target) return false;
  target.scrollIntoView({ block: 'nearest' });
  const isMoving = ({ effect, playState }) =>
    playState === 'running' && effect.target.contains(target) && effect.getComputedTiming().endTime !== Infinity;
  const { x, y, width, height } = target.getBoundingClientRect();
  return (
    !document.getAnimations().some(isMoving) &&
    target.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  );
}

/** Runs in the page. */
function pickPackage(bytes) {
  const [picker, transfer] = [document.querySelector('.file-picker input'), new DataTransfer()];
  transfer.items.add(new File([new Uint8Array(bytes)], 'words.apkg'));
  picker.files = transfer.files;
  picker.dispatchEvent(new Event('change', { bubbles: true }));
}

for (const [engine, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${engine} plays each game, reloads, goes on offline, and has a word deck, Study and an Anki package`, async () => {
    const site = await startSite();
    const browser = await start();
    const texts = (selector) =>
      browser.evaluate((selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent), selector);
    const expectCount = (selector, count) => expect.poll(() => texts(selector), selector).toHaveLength(count);
    const go = (hash) => browser.evaluate((hash) => void (location.hash = hash), hash);
    async function click(selector) {
      await expect.poll(() => browser.evaluate(canBeClicked, selector), selector).toBe(true);
      await browser.click(selector);
    }
    async function play(hash) {
      await go(hash);
      await expectCount('.set-up', 1);
      await click('.set-up > footer > .big');
    }
    async function turn(numbers) {
      for (const number of numbers) await click(card(number));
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
          await click('.bear-choice.risk');
          await turn([number]);
        }
      }
      await click('.end-more > a[href*=review]');
      const choices = bearGroups.reduce((count, { length }) => count + length - 2, 0);
      await expectCount('[data-testid=choice][data-take][data-risk]', choices);

      await go('#/decks?new=words');
      await expectCount('.word-list', 1);
      await browser.type('.word-list', 'der Hund;dog\ndie Katze;cat');
      await expect.poll(() => texts('[data-testid=side]')).toEqual(['der Hund', 'dog', 'die Katze', 'cat']);
      await click('.list-screen footer > .big');
      await expectCount('.study', 1);
      await click('.deck-column .buttons > button');
      await expectCount('[alt="QR code"]', 1);
      await browser.reload();
      await expectCount('.study', 1);
      await click('.study > .button');
      for (const [cue, answer] of [['der Hund'], ['die Katze'], ['der Hund', 'dog'], ['die Katze', 'cat']]) {
        await expect.poll(() => texts('[data-testid=cue]')).toEqual([cue]);
        if (answer) {
          await expectCount('[data-testid=option]', 2);
          await click(`[data-testid=option]:nth-child(${(await texts('[data-testid=option]')).indexOf(answer) + 1})`);
        }
        await click('.study-next');
      }
      await expectCount('.study-typing', 1);
      await browser.type('.study-typing input', 'Dog');
      await click('.study-typing .honey');
      await expectCount('.study-card.right', 1);

      await go('#/decks?new=words');
      await expectCount('.word-list', 1);
      await browser.evaluate(pickPackage, [
        ...(await packageOf([{ fields: ['el sol', 'sun'] }, { fields: ['el mar', 'sea'] }])),
      ]);
      await expect.poll(() => texts('[data-testid=side]')).toEqual(['el sol', 'sun', 'el mar', 'sea']);
      await click('.list-screen footer > .big');
      await expectCount('.study', 1);

      await play('#/lotto?with=animals&pace=manual&deal=OAK7');
      await expectCount('[data-testid=call]', 1);
      while (!(await browser.evaluate(squareFor, ['main']))) {
        const before = await texts('[data-testid=call]');
        await click('.next-call:not(.waiting)');
        await expect
          .poll(async () => [[], before].map(String).includes(String(await texts('[data-testid=call]'))))
          .toBe(false);
      }
      await click(`[aria-label="${await browser.evaluate(squareFor, ['main'])}"]`);
      await expectCount('.lotto-square[aria-pressed=true]', 1);

      await play('#/bingo?pace=manual&people=2');
      await expectCount('[data-testid=call]', 1);
      await expectCount('[role=alert]', 0);
    } finally {
      site.stop();
      await browser.close();
    }
  });
}
