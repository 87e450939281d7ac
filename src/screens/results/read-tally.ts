import { addToTally, newTally, type Tally } from '../../rewards/tally.ts';
import { readSummary } from '../../storage/summaries.ts';

/** As quick with years of results as with a week's. Change the name with the tally's shape or rules: it is cached. */
export function readTally(player: string): Promise<Tally> {
  return readSummary(player, { name: 'tally-2', start: newTally, add: addToTally });
}
