import type { Rules, Setup } from '../games/game.ts';
import { games as allGames } from '../games/index.ts';
import type { Game } from '../games/kit.ts';
import { digest } from '../games/random.ts';
import { callsRoom, deckOfSize, leastGroups } from '../games/sizes.ts';
import type { Cards } from '../storage/formats.ts';
import { KINDS } from '../storage/kinds.ts';
import type { Pool } from '../storage/pool-format.ts';
import { openShelf, type Shelf } from '../storage/shelf.ts';
import { now } from '../storage/stamps.ts';
import { cardsOf, dealCards } from './cards.ts';
import { resolveDeck } from './resolve.ts';

/** Numbered cards are drawn from a pool. Once they are in people's hands, it is kept: their deck may change or go. */

/** What names a set of cards. */
export type CardSet = Pick<Setup, 'size' | 'deal' | 'options'> & Cards;

export const openPools = (): Promise<Shelf<Pool>> => openShelf(KINDS.pools);

export const poolId = (deal: string, size: string, deck = ''): string => `${deal}-${size}-${digest(deck).toString(36)}`;

/** A game and its caller share their cards. */
const familyOf = (table: Game): string => allGames.find((game) => game.extras?.includes(table))?.id ?? table.id;

/** The latest used first. */
export function poolsOf(pools: Shelf<Pool>, game: Game): Pool[] {
  return pools.all
    .filter((pool) => pool.game === familyOf(game) && game.sizes.includes(pool.size))
    .sort((one, other) => other.changedAt - one.changedAt);
}

/** The options that decide which side is on the cards. */
function sideOptions(game: Game, options: Setup['options'] = {}): Setup['options'] {
  const usual = game.sideOnCards!({});
  return Object.fromEntries(
    Object.entries(options).filter(([key, value]) => game.sideOnCards!({ options: { [key]: value } }) !== usual),
  );
}

/** Cards that are kept already stay as they were. */
export async function keepPool(game: Game, { size, deal, options, deck, entries }: CardSet, games = 0): Promise<void> {
  const [pools, id] = [await openPools(), poolId(deal, size, deck?.id)];
  if (pools.get(id)) return;
  const cards = { deck, entries, options: sideOptions(game, options) };
  await pools.put({ id, game: familyOf(game), size, deal, ...cards, keptAt: now(), games });
}

/** What a deck gives a table of any game. A size that is one deck's own needs no entries. */
export async function dealFor(
  game: Game,
  rules: Rules,
  deck: string,
  setup: Pick<Setup, 'size' | 'deal' | 'options'>,
): Promise<Cards> {
  const { size, deal } = setup;
  const own = deckOfSize(game, size);
  if (own) return { deck: cardsOf((await resolveDeck(own))!, []).deck };
  const called = game.sideOnCards && 1 - game.sideOnCards(setup);
  return dealCards(deck, rules.countFaces?.(size) ?? 0, deal, leastGroups(rules, size), called);
}

/** The kept cards of this deck, size and code, if there are any. */
export async function keptPool(game: Game, deck: string, size: string, deal: string): Promise<Pool | undefined> {
  return (await openPools()).get(poolId(deal, size, deckOfSize(game, size) ?? deck));
}

/** These options, but with the side that is on the pool's cards. */
export function optionsWith(game: Game, pool: Pool, options: Setup['options'] = {}): Setup['options'] {
  const others = Object.entries(options).filter(([key]) => !(key in sideOptions(game, options)!));
  return { ...Object.fromEntries(others), ...pool.options };
}

/** The number of a caller's next game: past the one that it follows, and past any that its kept cards have served. */
export async function takeGameNumber(game: Game, pool: Pool | undefined, after = 0): Promise<number | undefined> {
  if (!callsRoom(game)) return undefined;
  const gameNumber = Math.max(after, pool?.games ?? 0) + 1;
  if (pool) await (await openPools()).put({ ...pool, games: gameNumber });
  return gameNumber;
}
