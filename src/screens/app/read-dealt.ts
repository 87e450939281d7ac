import { t } from '@lingui/core/macro';
import { loadCardFaces, loadPlainFaces } from '../../decks/faces.ts';
import { dealFor, keptPool, optionsWith } from '../../decks/pools.ts';
import type { Dealt, Game } from '../../games/kit.ts';
import { deckOfSize, groupsIn, sizesOfDeck } from '../../games/sizes.ts';
import { unpackPool } from '../../sending/pool-link.ts';
import { readQuery } from '../set-up/read-link.ts';

/** The keys that the page reads itself. */
const PAGE_KEYS = ['pool', 'card', 'game'];

/** The cards that a phone's link names: from the pool that it holds, or else from a deck on this device. */
export async function readDealt(game: Game, query: URLSearchParams): Promise<Dealt | { problem: string }> {
  const asked = readQuery(game, new URLSearchParams([...query].filter(([key]) => !PAGE_KEYS.includes(key))));
  const broken = { problem: t`This link does not hold a whole card. Scan the code again.` };
  const { deal, deck = 'animals', problems, options } = asked;
  // A default in the place of anything that is wrong would be another card than the caller's.
  if (problems.length || !deal) return problems.length ? { problem: problems.join(' ') } : broken;
  const [rules, sizes] = [await game.loadRules(), sizesOfDeck(game, deck)];
  const size = deckOfSize(game, sizes[0]!) ? sizes[0]! : asked.size;

  if (query.has('pool')) {
    const entries = await unpackPool(query.get('pool')!);
    const setup = { size, deal, options, groups: entries?.length };
    const isWhole = entries && groupsIn(rules, setup) === entries.length;
    return isWhole ? { setup, faces: await loadPlainFaces({ entries }) } : broken;
  }
  const pool = await keptPool(game, deck, size, deal);
  const cards = pool ?? (await dealFor(game, rules, deck, { size, deal, options }));
  const setup = {
    size,
    deal,
    options: pool ? optionsWith(game, pool, options) : options,
    groups: cards.entries?.length,
  };
  if (cards.entries && cards.deck?.id !== deck)
    return { problem: t`The deck that this link names is not on this device.` };
  return groupsIn(rules, setup) === (setup.groups ?? 0) ? { setup, faces: await loadCardFaces(cards) } : broken;
}
