import type { VNode } from 'preact';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { Kit, ReviewProps } from '../../kit.ts';
import type { Table } from '../table.ts';
import type { MemoryView } from '../view.ts';
import type { CoachedGame } from './coached-game.ts';

type Parts = Required<Pick<Kit<Table, MemoryView>, 'Review' | 'tip' | 'Memory'>>;

/** One component for both games, so that a player has one span. */
const Memory: Parts['Memory'] = (props): VNode | undefined => {
  const loaded = useLoaded(() => import('./measured/Memory.tsx'), []);
  return loaded && <loaded.Memory {...props} />;
};

/** A kit's coach. Each part is fetched when it is wanted, so that none of them delays a table. */
export function coachFor(game: CoachedGame): Parts {
  return {
    Review(props: ReviewProps<Table>) {
      const loaded = useLoaded(() => import('../review/Review.tsx'), []);
      return loaded ? <loaded.Review {...props} game={game} /> : <div style={{ blockSize: '100vh' }} />;
    },
    async tip(finished, signal) {
      const { askCoach, tipFor } = await import('./tip.tsx');
      const prices = await askCoach(finished.state, game.points, signal);
      return prices && tipFor(finished, prices);
    },
    Memory,
  };
}
