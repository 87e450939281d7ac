import type { VNode } from 'preact';
import { useLoaded } from '../../../ui/use-loaded.ts';
import type { Action } from '../../game.ts';
import type { Kit, ReviewProps } from '../../kit.ts';
import type { MemoryRules } from '../rules.ts';
import type { Table } from '../table.ts';
import type { MemoryView } from '../view.ts';

/** What the coach needs to know of one game. */
export interface CoachedGame {
  rules: MemoryRules;
  /** By the number of cards taken at once. */
  points: readonly number[];
  /** The action that goes on to one more card, if the game ever offers the choice. */
  risk?: Action;
}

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
    async tip(finished, seat) {
      const { askCoach, tipFor } = await import('./tip.tsx');
      const prices = await askCoach(finished.state, game.points);
      return prices && tipFor(finished, prices, seat);
    },
    Memory,
  };
}
