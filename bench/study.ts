import { setTimeout as wait } from 'node:timers/promises';
import { button } from '../e2e/support/app.ts';
import { importRecords, playerRecord, resultRecord } from '../e2e/support/family.ts';
import { groupsOf } from '../e2e/support/memory.ts';
import { dealEntries } from '../src/decks/dealing.ts';
import { range } from '../src/games/lists.ts';
import { writeSteps } from '../src/games/steps.ts';
import type { Entry } from '../src/storage/formats.ts';
import { heading, median, report, reportRatio } from './report.ts';
import { APP, inTurns, type Side, withSides } from './sides.ts';
import { fitStopwatch } from './stopwatch.ts';

const ROUNDS = 7;
const DECK = { id: 'words', name: 'Words' };
const ENTRIES = range(60).map((row): Entry => ({
  id: String(row),
  sides: [{ text: `Wort ${row}` }, { text: `word ${row}` }],
}));

/** All are one player's games of this deck, which is the worst case: ten to a day, each with one miss. */
function resultsOf(count: number): object[] {
  return range(count).map((index) => {
    const deal = `R${index}`;
    const groups = groupsOf('pairs', 12, deal) as number[][];
    const taps = [groups[1]![0]!, groups[2]![0]!, ...groups.flat()];
    const steps = writeSteps(taps.map((card, place) => ({ at: 900 * place, by: 0, action: card - 1 })));
    const setup = { size: '12', deal, seats: [{}], first: 0, hold: 1200, open: true };
    const entries = dealEntries({ entries: ENTRIES }, 12, deal);
    const finishedAt = Date.now() - (count - index) * 8_640_000;
    const score = { stars: 4, time: 22_500, moves: 13, points: 12 };
    return resultRecord(`r${index}`, 'ada', score, finishedAt, { version: 2, setup, steps, entries, deck: DECK });
  });
}

/** From a freshly started app to the deck's page with the player's progress, and from Study to the cards. */
async function timeStudy({ page, slowed }: Side): Promise<number> {
  await page.goto('#/players');
  await page.reload();
  await wait(500);
  return slowed(async () => {
    const opening = await page.evaluate(async () => {
      const start = performance.now();
      location.hash = '#/decks?deck=words';
      return (await window.whenShown('[data-testid=entry] .stage', 1)) - start;
    });
    const dealing = await button(page, 'Study').evaluate(async (study: HTMLElement) => {
      const start = performance.now();
      study.click();
      return (await window.whenShown('button.card', 24)) - start;
    });
    return opening + dealing;
  });
}

export function studyOpening(): Promise<void> {
  return withSides([APP, APP], async (many, few) => {
    const wordDecks = [{ version: 2, changedAt: 1, ...DECK, entries: ENTRIES }];
    const players = [{ ...playerRecord('ada'), version: 2 }];
    for (const [{ page }, count] of [[many, 10_000] as const, [few, 100] as const]) {
      await importRecords(page, { version: 2, players, wordDecks, results: resultsOf(count) });
      await fitStopwatch(page);
    }
    heading(`Study with 10,000 results / with 100, all of one deck, median of ${ROUNDS}`);
    const [first] = await inTurns(
      1,
      () => timeStudy(many),
      () => timeStudy(few),
    );
    report('The first time after importing them', `${first![0]!.toFixed(0)} ms`);
    const [withMany, withFew] = await inTurns(
      ROUNDS,
      () => timeStudy(many),
      () => timeStudy(few),
    );
    reportRatio('Opening Study', median(withMany!), median(withFew!), 2);
  });
}
