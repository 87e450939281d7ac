import { type Cards, dealCards, deckIdOf } from '../../decks/cards.ts';
import type { Score } from '../../games/game.ts';
import type { Game, Kit } from '../../games/kit.ts';
import { freshDeal, momentSave } from '../../session/deal.ts';
import { matchAfter } from '../../session/match.ts';
import type { Sitting } from '../../session/sitting.ts';
import type { Save } from '../../storage/formats.ts';
import { players } from '../../storage/shelves.ts';
import { linkTo, replaceRoute } from '../route.ts';
import { dealGame, type Start, startGame } from '../start-game.ts';
import { wakeVoices } from '../voices.ts';

export function openSetUp(game: Game): void {
  replaceRoute(linkTo(`${game.path}/new`));
}

const cardsOf = ({ faces, entries, deck }: Save): Cards => (entries ? { faces, entries, deck } : { faces });

/** From the same deck. If that is gone, or was never here, the game's own entries serve again. */
async function freshCards({ rules }: Kit, save: Save, deal: string): Promise<Cards> {
  const count = rules.countFaces?.(save.setup.size) ?? 0;
  const deck = deckIdOf(save) ?? '';
  const cards =
    save.purpose?.kind === 'study'
      ? await (await import('../../study/cards.ts')).studyCards(deck, save.players[0]!, count)
      : await dealCards(deck, count, deal);
  return cards && !!cards.entries === !!save.entries ? cards : cardsOf(save);
}

async function afresh(kit: Kit, save: Save, start: Start): Promise<Start> {
  const deal = freshDeal();
  return { ...start, deal, cards: await freshCards(kit, save, deal) };
}

/**
 * Restart or, given the `scores` of the game that has ended, Play again. Both deal afresh, but where the deal is the
 * point: a sent game keeps its own, and so does the Restart of a challenge or a moment.
 */
export function dealAgain(game: Game, kit: Kit, sitting: Sitting, scores?: Score[]): void {
  const { save } = sitting.session!;
  const { size, deal, seats, open, team } = save.setup;
  const people = save.players.flatMap((id) => players.get(id) ?? []);
  const bots = seats.flatMap(({ bot }) => bot?.level ?? []);
  // Somebody has been removed since the deal.
  if (people.length + bots.length !== seats.length) return openSetUp(game);
  const first = scores && kit.hasTurns ? (save.setup.first + 1) % seats.length : save.setup.first;
  const table = { game, size, people, bots, first, open, team };
  const { purpose } = save;
  const again = { ...table, purpose, match: scores ? matchAfter(save, scores) : save.match };
  wakeVoices();
  if (!purpose || purpose.kind === 'study') void sitting.dealAgain(afresh(kit, save, again).then(dealGame));
  else if (scores && purpose.kind !== 'sent')
    void afresh(kit, save, table).then((start) => startGame(start, replaceRoute));
  else if (purpose.kind === 'moment')
    void sitting.dealAgain(Promise.resolve(momentSave(kit.rules, save, purpose.from)));
  else void sitting.dealAgain(dealGame({ ...again, deal, cards: cardsOf(save) }));
}
