import { setTimeout as wait } from 'node:timers/promises';
import { button, startGame } from '../e2e/support/app.ts';
import { call, readTable, TOO_EARLY } from '../e2e/support/bingo.ts';
import { groupsOf, turn } from '../e2e/support/memory.ts';
import { range } from '../src/games/lists.ts';
import { heading, median, percentile, reportRatio } from './report.ts';
import { APP, BARE, inTurns, type Side, withSides } from './sides.ts';
import { awaitAtStart, centresOf, fitStopwatch, timePaint, timeStart, timeTap } from './stopwatch.ts';

/** Many, since one start can take twice as long as the next. */
const STARTS = 21;

export function tapAll({ page, slowed }: Side, points: [number, number][], event: string): Promise<number[]> {
  return slowed(async () => {
    const times = [];
    for (const point of points) times.push(await timeTap(page, point, event));
    return times;
  });
}

/** Compares the app's taps, a round at a time, with as many on the bare page. */
export function compareTaps(
  name: string,
  event: string,
  rounds: number,
  playRound: (app: Side) => Promise<number[]>,
): Promise<void> {
  return withSides([APP, BARE], async (app, bare) => {
    await bare.page.goto(`#${event}`);
    await bare.page.reload();
    await bare.page.waitForSelector('button');
    for (const { page } of [app, bare]) await fitStopwatch(page);
    const points = await centresOf(bare.page, 'button');
    let count = 0;
    const [ours, theirs] = (await inTurns(
      rounds,
      async () => {
        const times = await playRound(app);
        count = times.length;
        return times;
      },
      () => tapAll(bare, points.slice(0, count), event),
    )) as [number[], number[]];
    heading(`${name} to next paint, app / bare page, ${ours.length} taps each`);
    reportRatio(`${name}, median`, median(ours), median(theirs), 2.5);
    reportRatio(`${name}, 95th percentile`, percentile(ours, 0.95), percentile(theirs, 0.95));
  });
}

export function cardTaps(): Promise<void> {
  // A round is three misses and three matches, and five rounds are a game.
  const groups = groupsOf('pairs', 18, 'BENCH') as [number, number][];
  let round = 0;
  return compareTaps('Card', 'pointerup', 10, async (app) => {
    const part = round++ % 5;
    if (!part) await startGame(app.page, '#/pairs?pairs=18&deal=BENCH');
    if (!part) await wait(1000);
    const [[a, twinA], [b, twinB], [c, twinC]] = groups.slice(3 * part) as [number[], number[], number[]];
    const numbers = [a, b, c, twinA, twinB, twinC, a, twinA, b, twinB, c, twinC];
    const points = await centresOf(app.page, 'button.card');
    return tapAll(
      app,
      numbers.map((number) => points[number! - 1]!),
      'pointerup',
    );
  });
}

export function buzzers(): Promise<void> {
  return compareTaps('Buzzer', 'pointerdown', 25, async (app) => {
    const { page } = app;
    const before = await readTable(page);
    if (!before.seats.length || before.seats.some(({ held }) => held === 3))
      await startGame(page, '#/bingo?pace=manual&people=6');
    else if (before.call) await button(page, 'Next quark').tap();
    await call(page).waitFor();
    await wait(TOO_EARLY);
    // Each press counts: up to three false calls, and then the claim.
    const { seats } = await readTable(page);
    const those = (canUse: boolean): number[] => range(6).filter((seat) => seats[seat]!.canUse === canUse);
    const points = await centresOf(page, 'button.buzzer');
    const pressers = [...those(false).slice(0, 3), ...those(true).slice(0, 1)];
    return tapAll(
      app,
      pressers.map((seat) => points[seat]!),
      'pointerdown',
    );
  });
}

export function offlineStart(): Promise<void> {
  return withSides([APP, BARE], async (app, bare) => {
    await startGame(app.page, '#/pairs?pairs=18&deal=BENCH');
    await turn(app.page, ...groupsOf('pairs', 18, 'BENCH').slice(0, 4).flat());
    await app.page.goto('#/');
    heading(`Offline start to a playable saved game of 36 cards, app / bare page, median of ${STARTS}`);
    for (const isCold of [true, false]) {
      const start = (side: Side, hash: string) => async () => {
        if (isCold) {
          await side.relaunch();
          await awaitAtStart(side.page, 'button.card', 36);
          await wait(1000);
        }
        return timeStart(side, hash);
      };
      const [ours, theirs] = await inTurns(STARTS, start(app, '#/pairs'), start(bare, ''));
      reportRatio(
        isCold ? 'Start in a new browser' : 'Start in a running browser',
        median(ours!),
        median(theirs!),
        3.5,
      );
    }
  });
}

export function homePainted(): Promise<void> {
  return withSides([APP, BARE], async (app, bare) => {
    await startGame(app.page, '#/pairs?pairs=18&deal=BENCH');
    await turn(app.page, 1);
    await app.page.goto('#/');
    heading(`Offline start to the first paint of a player's Home, app / bare page, median of ${STARTS}`);
    for (const isCold of [true, false]) {
      const start = (side: Side) => async () => {
        if (isCold) await side.relaunch().then(() => wait(1000));
        return timePaint(side);
      };
      const [ours, theirs] = await inTurns(STARTS, start(app), start(bare));
      reportRatio(isCold ? 'Home in a new browser' : 'Home in a running browser', median(ours!), median(theirs!), 1.5);
    }
  });
}
