import { dealFor } from '../../decks/pools.ts';
import type { Score } from '../../games/game.ts';
import type { Game, Kit } from '../../games/kit.ts';
import { callsRoom } from '../../games/sizes.ts';
import { freshDeal, momentSave } from '../../session/deal.ts';
import { matchAfter } from '../../session/match.ts';
import type { Sitting } from '../../session/sitting.ts';
import type { Cards, Save } from '../../storage/formats.ts';
import { purposeOf } from '../../storage/purposes.ts';
import { players } from '../../storage/shelves.ts';
import { linkTo, replaceRoute } from '../route.ts';
import { dealGame, type Start, startGame } from '../start-game.ts';
import { wakeVoices } from '../voices.ts';

export function openSetUp(game: Game): void {
  replaceRoute(linkTo(`${game.path}/new`));
}

const cardsOf = ({ entries, deck }: Save): Cards => ({ ...(deck && { deck }), ...(entries && { entries }) });

/** From the same deck. If that is gone, or was never here, the game's own entries serve again. */
async function freshCards(game: Game, { rules }: Kit, save: Save, deal: string): Promise<Cards> {
  const deck = save.deck?.id ?? '';
  const cards = await dealFor(game, rules, deck, { ...save.setup, deal });
  return cards.deck?.id === deck || save.deck?.isPictures ? cards : cardsOf(save);
}

async function afresh(kit: Kit, save: Save, start: Start): Promise<Start> {
  const deal = freshDeal();
  return { ...start, deal, cards: await freshCards(start.game, kit, save, deal) };
}

/** Restart or, given the `scores` of the game that has ended, Play again. The game's purpose says what each deals. */
export function dealAgain(game: Game, kit: Kit, sitting: Sitting, scores?: Score[]): void {
  const { save } = sitting.session!;
  const { size, deal, seats, open, team, options, gameNumber } = save.setup;
  const people = save.players.flatMap((id) => players.get(id) ?? []);
  const bots = seats.flatMap(({ bot }) => bot?.level ?? []);
  // Somebody has been removed since the deal.
  if (people.length + bots.length !== seats.length) return openSetUp(game);
  const first = scores && kit.hasTurns ? (save.setup.first + 1) % seats.length : save.setup.first;
  const table = { game, size, people, bots, first, open, team, options };
  const { purpose } = save;
  const again = { ...table, purpose, match: scores ? matchAfter(save, scores) : save.match };
  wakeVoices();
  const way = purposeOf(save)[scores ? 'playAgain' : 'restart'];
  // The room keeps its cards, and gets a new order of calls.
  if (callsRoom(game)) void sitting.dealAgain(dealGame({ ...again, deal, cards: cardsOf(save), follows: gameNumber }));
  else if (way === 'afresh') void sitting.dealAgain(afresh(kit, save, again).then(dealGame));
  else if (way === 'ordinary')
    void afresh(kit, save, { ...again, purpose: undefined }).then((start) => startGame(start, replaceRoute));
  else if (purpose && 'from' in purpose)
    void sitting.dealAgain(Promise.resolve(momentSave(kit.rules, save, purpose.from)));
  else void sitting.dealAgain(dealGame({ ...again, deal, cards: cardsOf(save) }));
}
