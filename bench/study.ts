import { setTimeout as wait } from 'node:timers/promises';
import { importRecords, playerRecord } from '../e2e/support/family.ts';
import { range } from '../src/games/lists.ts';
import { heading, median, report, reportRatio } from './report.ts';
import { APP, inTurns, type Side, withSides } from './sides.ts';
import { fitStopwatch } from './stopwatch.ts';

const ROUNDS = 5;
const ENTRIES = 1000;
const ANSWERS_A_ROUND = 20;
const ROUNDS_A_DAY = 5;
const DAY = 86_400_000;

/** All are one player's Recalls in one deck, and each is graded, which is the worst case. One in five is a miss. */
function logsOf(count: number): object[] {
  const rounds = count / ANSWERS_A_ROUND;
  return range(rounds).map((round) => {
    const time = Date.now() - (1 + Math.ceil((rounds - round) / ROUNDS_A_DAY)) * DAY;
    const answers = range(ANSWERS_A_ROUND).map((place) => {
      const number = round * ANSWERS_A_ROUND + place;
      const isRight = (number + Math.floor(number / ENTRIES)) % 5 > 0;
      return {
        deck: 'words',
        entry: String(number % ENTRIES),
        side: 1,
        at: time + number,
        step: 'recall',
        isRight,
        took: 5000,
      };
    });
    const day = new Date(time).toISOString().slice(0, 10);
    return { version: 3, changedAt: time, player: 'ada', day, id: `r${round}`, answers };
  });
}

/** From a freshly started app to `selector` on the screen of `hash`. */
async function timeOpening({ page, slowed }: Side, hash: string, selector: string): Promise<number> {
  await page.goto('#/players');
  await page.reload();
  await wait(500);
  return slowed(() =>
    page.evaluate(
      async ([hash, selector]) => {
        const start = performance.now();
        location.hash = hash;
        return (await window.whenShown(selector, 1)) - start;
      },
      [hash, selector] as const,
    ),
  );
}

const SCREENS = [
  ['Home, with what is due', '#/', '.home-decks > .button'],
  ['Study', '#/study?deck=words', '[data-testid=question]'],
  ['The deck’s page', '#/decks?deck=words', '[data-testid=known]'],
] as const;

export function studyOpening(): Promise<void> {
  return withSides([APP, APP], async (many, few) => {
    const stamps = { version: 3, changedAt: 1 };
    const entries = range(ENTRIES).map((place) => ({
      ...{ ...stamps, deck: 'words', id: String(place), place },
      ...{ first: { text: `word ${place}` }, second: { text: `Wort ${place}` } },
    }));
    const shared = {
      version: 3,
      players: [{ ...playerRecord('ada'), ...stamps }],
      decks: [{ ...stamps, id: 'words', name: 'Words' }],
      entries,
    };
    for (const [{ page }, count] of [[many, 100_000] as const, [few, 1000] as const]) {
      await importRecords(page, { ...shared, studyLogs: logsOf(count) });
      await fitStopwatch(page);
    }
    heading(`With 100,000 logged answers / with 1,000, in a deck of ${ENTRIES}, median of ${ROUNDS}`);
    const [[, home, note]] = SCREENS;
    report('Home, first after importing them', `${(await timeOpening(many, home, note)).toFixed(0)} ms`);
    await timeOpening(few, home, note);
    for (const [label, hash, selector] of SCREENS) {
      const [withMany, withFew] = await inTurns(
        ROUNDS,
        () => timeOpening(many, hash, selector),
        () => timeOpening(few, hash, selector),
      );
      reportRatio(label, median(withMany!), median(withFew!), 2);
    }
  });
}
