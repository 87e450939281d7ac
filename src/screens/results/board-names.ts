import { msg, t } from '@lingui/core/macro';
import { gameById } from '../../games/index.ts';
import type { Kit } from '../../games/kit.ts';
import { dotted } from '../../language/format.ts';
import type { NamedBoard } from '../../storage/boards.ts';
import { isWonByLuck } from '../../storage/index-keys.ts';

export const COMPANY_NAMES = {
  alone: msg`Alone`,
  together: msg({
    message: 'Together',
    comment: 'Games with several seats, where people or bots play against each other',
  }),
  team: msg`Team`,
};

/** What sets its cards apart from the usual hidden pictures, if anything does. */
export function cardsNames({ board, deckName }: NamedBoard): string[] {
  return [board.deck && (deckName ?? t`Word deck`), board.cards && t`Face-up cards`].filter(
    (name) => !!name,
  ) as string[];
}

export function boardText(named: NamedBoard, kit: Kit): string {
  const { game, size, company } = named.board;
  return dotted(
    gameById(game)!.name(),
    ...cardsNames(named),
    kit.sizeName(size),
    !isWonByLuck(game) && t(COMPANY_NAMES[company]),
  );
}
