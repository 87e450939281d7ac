import { dealFor } from '../decks/pools.ts';
import type { Score } from '../games/game.ts';
import type { Game, Kit } from '../games/kit.ts';
import { callsRoom } from '../games/sizes.ts';
import { freshDeal, momentSave } from '../session/deal.ts';
import { matchAfter } from '../session/match.ts';
import type { Cards, Save } from '../storage/formats.ts';
import { purposeOf } from '../storage/purposes.ts';
import { players } from '../storage/shelves.ts';
import { dealGame, type Start } from './deal-game.ts';

type Dealer = Pick<Kit, 'rules' | 'hasTurns'>;

/** The next game at the same table, or an ordinary one to start elsewhere. */
export type Again = { here: Promise<Save> } | { elsewhere: Promise<Start> };

const cardsOf = ({ entries, deck }: Save): Cards => ({ ...(deck && { deck }), ...(entries && { entries }) });

/** From the same deck. If that is gone, or was never here, the game's own entries serve again. */
async function freshCards(game: Game, { rules }: Dealer, save: Save, deal: string): Promise<Cards> {
  const deck = save.deck?.id ?? '';
  const cards = await dealFor(game, rules, deck, { ...save.setup, deal });
  return cards.deck?.id === deck || save.deck?.isPictures ? cards : cardsOf(save);
}

async function afresh(kit: Dealer, save: Save, start: Start): Promise<Start> {
  const deal = freshDeal();
  return { ...start, deal, cards: await freshCards(start.game, kit, save, deal) };
}

/**
 * Restart or, given the `scores` of the game that has ended, Play again. The game's purpose says what each deals.
 * Nothing if somebody has been removed since the deal.
 */
export function gameAfter(game: Game, kit: Dealer, save: Save, scores?: Score[]): Again | undefined {
  const { size, deal, seats, open, team, options, gameNumber } = save.setup;
  const people = save.players.flatMap((id) => players.get(id) ?? []);
  const bots = seats.flatMap(({ bot }) => bot?.level ?? []);
  if (people.length + bots.length !== seats.length) return undefined;
  const first = scores && kit.hasTurns ? (save.setup.first + 1) % seats.length : save.setup.first;
  const table = { game, size, people, bots, first, open, team, options };
  const { purpose } = save;
  const again = { ...table, purpose, match: scores ? matchAfter(save, scores) : save.match };
  const way = purposeOf(save)[scores ? 'playAgain' : 'restart'];
  // The room keeps its cards, and gets a new order of calls.
  if (callsRoom(game)) return { here: dealGame({ ...again, deal, cards: cardsOf(save), follows: gameNumber }) };
  if (way === 'afresh') return { here: afresh(kit, save, again).then(dealGame) };
  if (way === 'ordinary') return { elsewhere: afresh(kit, save, { ...again, purpose: undefined }) };
  if (purpose && 'from' in purpose) return { here: Promise.resolve(momentSave(kit.rules, save, purpose.from)) };
  return { here: dealGame({ ...again, deal, cards: cardsOf(save) }) };
}
