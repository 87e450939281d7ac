import { DAILY_DECK } from '../commands/daily.ts';
import { dealFor, keptPool, optionsWith, takeGameNumber } from '../decks/pools.ts';
import { gameById } from '../games/index.ts';
import type { Game } from '../games/kit.ts';
import { callsRoom } from '../games/sizes.ts';
import { type Choices, dealSave, freshDeal, momentSave, type Trappings } from '../session/deal.ts';
import type { Cards, Play, Save } from '../storage/formats.ts';
import { changeSetting, setting } from '../storage/settings.ts';
import { isTask, slotOf } from '../storage/purposes.ts';
import { runningIn } from '../storage/saves.ts';
import { linkTo, pushRoute } from './route.ts';
import type { Draft } from './set-up/draft.ts';
import { fillSeats, welcome } from './set-up/first-choices.ts';
import { wakeVoices } from './voices.ts';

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

/**
 * Deals a game and goes to its table. A task that is under way goes on instead, and an ordinary game that would end
 * another opens the set-up, which says so.
 */
export async function startGame(start: Start, go = pushRoute): Promise<void> {
  wakeVoices();
  const { game, deck, deal } = start;
  const choices = choicesOf(start);
  welcome(choices.people);
  const dealt = await dealGame({ ...start, people: choices.people });
  const slot = slotOf(dealt);
  const running = runningIn(slot);
  if (running && !isTask(dealt)) {
    if (deck) changeSetting('deck', deck);
    const draft: Draft = { choices, wanted: { kind: deal ? 'shared' : 'fresh', text: deal ?? '' } };
    return go(linkTo(`${game.path}/new`), { draft });
  }
  go(linkTo(game.path), { slot }, running ? undefined : dealt);
}

/** Plays a finished game again, as practice, from after so many of its steps. */
export async function playMoment(play: Play, from: number): Promise<void> {
  wakeVoices();
  const game = gameById(play.game)!;
  const dealt = momentSave(await game.loadRules(), play, from);
  pushRoute(linkTo(game.path), { slot: slotOf(dealt) }, dealt);
}

/** The day's contest, for whoever is playing. */
export function startDaily(game: Game, deal: string, go = pushRoute): Promise<void> {
  return startGame({ game, size: game.defaultSize, deal, deck: DAILY_DECK }, go);
}
