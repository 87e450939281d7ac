import { setTimeout as wait } from 'node:timers/promises';
import { startGame } from '../e2e/support/app.ts';
import { groupsOf, turn } from '../e2e/support/memory.ts';
import { importVoices, tone } from '../e2e/support/sounds.ts';
import { range } from '../src/games/lists.ts';
import { heading, median, report, reportRatio } from './report.ts';
import { APP, inTurns, type Side, withSides } from './sides.ts';
import { awaitAtStart, centresOf, timeStart, timeTap } from './stopwatch.ts';

const STARTS = 9;
const TAP_ROUNDS = 6;
/** Two medians of the very same taps differ by about this much. */
const SAME_SPEED = 1.15;

const groups = groupsOf('pairs', 18, 'BENCH') as [number, number][];

async function layTable({ page }: Side, hasSounds: boolean): Promise<void> {
  const side = (text: string, pitch: number): unknown => (hasSounds ? { text, pitch, seconds: 3 } : text);
  const rows = range(18).map((row) => [side(`Wort ${row}`, 300 + row), side(`word ${row}`, 600 + row)]);
  await importVoices(page, 'bench', rows);
  await startGame(page, '#/pairs?with=bench&pairs=18&deal=BENCH');
  await turn(page, ...groups[0]!);
  await page.goto('#/');
  await awaitAtStart(page, 'button.card', 36);
}

/** Misses, each of whose cards cuts off the sound before it. */
const tapMisses = ({ page, slowed }: Side): Promise<number[]> =>
  slowed(async () => {
    const [points, times] = [await centresOf(page, 'button.card'), [] as number[]];
    for (const [number] of groups.slice(1, 9)) times.push(await timeTap(page, points[number - 1]!, 'pointerup'));
    await wait(100);
    return times;
  });

export function voices(): Promise<void> {
  return withSides([APP, APP], async (...sides) => {
    for (const [place, side] of sides.entries()) await layTable(side, !place);
    heading('A table of 36 cards, each with a sound of three seconds / with none');
    const [voiced, plain] = await inTurns(STARTS, ...sides.map((side) => () => timeStart(side, '#/pairs')));
    reportRatio(`Opening, median of ${STARTS}`, median(voiced!), median(plain!), 1.5);
    const [voicedTaps, plainTaps] = await inTurns(TAP_ROUNDS, ...sides.map((side) => () => tapMisses(side)));
    reportRatio(`A tap, median of ${plainTaps!.length}`, median(voicedTaps!), median(plainTaps!), SAME_SPEED);
    const { length } = await tone(440, 3);
    report('Three seconds of sound', `${length} bytes`, '≤ 100000', length <= 100_000);
  });
}
