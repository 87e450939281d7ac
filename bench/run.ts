import { cpus } from 'node:os';
import { BUDGETS, measureSizes, type Sizes } from '../tools/size-budget.ts';
import { buzzers, cardTaps, homePainted, offlineStart } from './answering.ts';
import { bingoTournament } from './bingo.ts';
import { atRest, flipsAndCelebrations, manyGames } from './calm.ts';
import { solving, spans } from './coach.ts';
import { listFiles, longDecks } from './decks.ts';
import { manyPhotos } from './many-photos.ts';
import { lottoSquares } from './lotto.ts';
import { largeBackups, manyResults } from './many-results.ts';
import { heading, missed, report } from './report.ts';
import { rewards } from './rewards.ts';
import { APP, SLOWDOWN } from './sides.ts';
import { studyOpening } from './study.ts';
import { tournament } from './tournament.ts';
import { voices } from './voices.ts';

function sizes(): void {
  heading('Sizes, gzipped');
  for (const [part, size] of Object.entries(measureSizes(APP)) as [keyof Sizes, number][])
    report(part, `${size} bytes`, `≤ ${BUDGETS[part]}`, size <= BUDGETS[part]);
}

const PARTS: Record<string, () => unknown> = {
  sizes,
  taps: cardTaps,
  buzzers,
  home: homePainted,
  lotto: lottoSquares,
  start: offlineStart,
  flips: flipsAndCelebrations,
  rest: atRest,
  games: manyGames,
  results: manyResults,
  backups: largeBackups,
  photos: manyPhotos,
  bots: tournament,
  coach: solving,
  spans,
  rewards,
  voices,
  lists: longDecks,
  'list-files': listFiles,
  study: studyOpening,
  'bingo-bots': bingoTournament,
};

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(PARTS, name));
if (unknown.length) {
  console.error(`The bench has no part "${unknown.join('", "')}". It has: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0]?.model}. Times in the browser are with the CPU slowed ${SLOWDOWN}×.`);
for (const name of asked.length ? asked : Object.keys(PARTS)) await PARTS[name]!();
console.log(missed.length ? `\nMissed: ${missed.join('; ')}.` : '\nEvery target is met.');
process.exitCode = missed.length ? 1 : 0;
