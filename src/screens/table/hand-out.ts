import { keepPool } from '../../decks/pools.ts';
import type { Game, HandOut } from '../../games/kit.ts';
import { NEAR_CODE } from '../../sending/link.ts';
import { packPool } from '../../sending/pool-link.ts';
import type { Save } from '../../storage/formats.ts';
import { linkTo, pushRoute } from '../route.ts';

/** How the room gets the cards that this caller calls. */
export function handOutOf(game: Game, { setup, deck, entries }: Save): HandOut {
  const { size, deal, options, gameNumber = 1 } = setup;
  const [family] = game.path.split('/');
  const named = { [game.sizeKey]: size, deal };
  const pool = entries ? packPool(entries, game.sideOnCards!(setup)) : '';
  const link = linkTo(`${family}/card`, { ...named, win: options?.win, game: String(gameNumber), pool });
  const keep = (): Promise<void> => keepPool(game, { ...setup, deck, entries }, gameNumber);
  return {
    code: deal,
    gameNumber,
    phoneLink: pool !== undefined && link.length <= NEAR_CODE ? link : undefined,
    keep,
    // Kept first, so that the paper shows these cards even if their deck has changed since the deal.
    print: () => void keep().then(() => pushRoute(linkTo('print', { game: family, with: deck?.id, ...named }))),
  };
}
