import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { Game, Paper, Pile } from '../../games/kit.ts';
import { range } from '../../games/lists.ts';
import { CardGrid } from './CardGrid.tsx';
import { paginate } from './pages.ts';
import { RulesSheet } from './RulesSheet.tsx';

/** One page of paper. */
export interface Leaf {
  heading: (string | undefined)[];
  /** It looks like an earlier one, so it is only on paper. */
  isCopy?: boolean;
  content: ComponentChildren;
}

/** All that one table needs. */
interface CardSet {
  game: Game;
  piles: Pile[];
  rules: string[];
  credit: string;
}

/** Twice as wide and as high, which the largest card just can be. */
function sized(pile: Pile, isLarge: boolean): Pile {
  return isLarge ? { ...pile, width: 2 * pile.width, height: 2 * pile.height, scale: 2 } : pile;
}

export function leavesToCut({ game, piles, rules, credit }: CardSet, sets: number, isLarge: boolean): Leaf[] {
  return range(sets).flatMap((index) => {
    const set = sets > 1 ? index + 1 : undefined;
    const setName = set ? t({ message: `Set ${{ number: set }}`, comment: 'One set of printed cards' }) : undefined;
    const isCopy = index > 0;
    return [
      ...piles
        .flatMap((pile) => paginate(sized(pile, isLarge)))
        .map((page) => ({
          heading: [game.name(), setName, t`Cut along the lines.`],
          isCopy,
          content: <CardGrid page={page} set={set} />,
        })),
      { heading: [setName], isCopy, content: <RulesSheet {...{ game, rules, credit, isLarge }} /> },
    ];
  });
}

/** Beyond these, the preview would push the worksheet out of sight. */
const PREVIEWED = 3;

export function leavesOfCards(heading: Leaf['heading'], pile: Pile): Leaf[] {
  return paginate(pile).map((page, index) => ({
    heading,
    isCopy: index >= PREVIEWED,
    content: <CardGrid page={page} />,
  }));
}

export function leavesToTick(
  game: Game,
  pencil: NonNullable<Paper['pencil']>,
  players: number,
  isLarge: boolean,
): Leaf[] {
  const heading = [game.name()];
  return [...leavesOfCards(heading, sized(pencil.pile(players), isLarge)), { heading, content: <pencil.Worksheet /> }];
}
