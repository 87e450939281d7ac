import { dealFor, keptPool, optionsWith, takeGameNumber } from '../decks/pools.ts';
import type { Game } from '../games/kit.ts';
import { callsRoom } from '../games/sizes.ts';
import { type Choices, dealSave, freshDeal, type Trappings } from '../session/deal.ts';
import type { Cards, Save } from '../storage/formats.ts';
import { isTask, slotOf } from '../storage/purposes.ts';
import { runningIn } from '../storage/saves.ts';
import { changeSetting, setting } from '../storage/settings.ts';
import type { Draft } from './draft.ts';
import { fillSeats, welcome } from './seats.ts';

/** A game to deal. Left out, the people are the current player, the deal is fresh and the deck is the last chosen. */
export interface Start extends Partial<Omit<Choices, 'game'>>, Pick<Trappings, 'purpose' | 'match'> {
  game: Game;
  size: string;
  deal?: string;
  deck?: string;
  /** Cards that have been chosen already, in place of a deck. */
  cards?: Cards;
  /** The number of the caller's game that this one follows, for the same cards. */
  follows?: number;
}

function choicesOf({ game, size, people = fillSeats(1), bots = [], first = 0, open, team, options }: Start): Choices {
  return { game: game.id, size, people, bots, first, open, team, options };
}

export async function dealGame(start: Start): Promise<Save> {
  const { game, size, deal = freshDeal(), deck = setting('deck'), purpose, match } = start;
  const rules = await game.loadRules();
  const pool = callsRoom(game) ? await keptPool(game, start.cards?.deck?.id ?? deck, size, deal) : undefined;
  const cards = pool
    ? { deck: pool.deck, entries: pool.entries }
    : (start.cards ?? (await dealFor(game, rules, deck, { size, deal, options: start.options })));
  const choices = {
    ...choicesOf(start),
    ...(pool && { options: optionsWith(game, pool, start.options) }),
    gameNumber: await takeGameNumber(game, pool, start.follows),
  };
  return dealSave(rules, choices, deal, { ...cards, ...(purpose && { purpose }), ...(match && { match }) });
}

/** Where a start leads: to a table, which is `dealt` unless its game goes on, or to a set-up. */
export type Begun = { slot: string; dealt?: Save } | { draft: Draft };

/** A task that is under way goes on, and an ordinary game that would end another is left to the set-up, which says so. */
export async function beginGame(start: Start): Promise<Begun> {
  const { deck, deal } = start;
  const choices = choicesOf(start);
  welcome(choices.people);
  const dealt = await dealGame({ ...start, people: choices.people });
  const slot = slotOf(dealt);
  if (!runningIn(slot)) return { slot, dealt };
  if (isTask(dealt)) return { slot };
  if (deck) changeSetting('deck', deck);
  return { draft: { choices, wanted: { kind: deal ? 'shared' : 'fresh', text: deal ?? '' } } };
}
