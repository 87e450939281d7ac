import { msg, t } from '@lingui/core/macro';
import { gameById } from '../../games/index.ts';
import type { Kit } from '../../games/kit.ts';
import { type BoardName, boardAt, boardPrefix } from '../../storage/index-keys.ts';
import { readKeys, under } from '../../storage/reading.ts';
import { readRows } from '../../storage/results.ts';

export const COMPANY_NAMES = { alone: msg`Alone`, together: msg`Together`, team: msg`Team` };

export interface NamedBoard {
  board: BoardName;
  deckName?: string;
}

/** What sets its cards apart from the usual hidden pictures, if anything does. */
export function cardsNames({ board, deckName }: NamedBoard): string[] {
  return [board.deck && (deckName ?? t`Word deck`), board.cards && t`Open cards`].filter((name) => !!name) as string[];
}

export function boardText(named: NamedBoard, kit: Kit): string {
  const { game, size, company } = named.board;
  return [gameById(game)!.name(), ...cardsNames(named), kit.sizeName(size), t(COMPANY_NAMES[company])].join(' · ');
}

/** A game's boards that have rows. It hops from each to the next, so it takes no longer as the rows pile up. */
export async function readBoardsOf(game: string): Promise<NamedBoard[]> {
  const found: NamedBoard[] = [];
  const [start, end] = under(`board/${game}/`);
  for (let [key] = await readKeys([start, end], 1); key;) {
    const board = boardAt(key.split('/').slice(1, 4).join('/'));
    const [row] = await readRows(board.deck ? [key] : []);
    found.push({ board, deckName: row?.result.deck?.name });
    [key] = await readKeys([under(boardPrefix(board))[1], end], 1);
  }
  return found;
}
