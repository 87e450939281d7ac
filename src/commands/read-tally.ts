import { addToTally, newTally, type Tally, withStudy } from '../rewards/tally.ts';
import { hasStudied } from '../storage/study-log.ts';
import { readSummary } from '../storage/summaries.ts';

/** As quick with years of results as with a week's. Change the name with the tally's shape or rules: it is cached. */
export async function readTally(player: string): Promise<Tally> {
  const [tally, studies] = await Promise.all([
    readSummary(player, { name: 'tally-3', start: newTally, add: addToTally }),
    hasStudied(player),
  ]);
  if (!studies) return tally;
  const { days } = await (await import('../study/read.ts')).readKnowledge(player);
  return withStudy(tally, days);
}
