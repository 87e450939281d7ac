import { DAILY_DECK } from '../commands/daily.ts';
import { beginGame, type Start } from '../commands/deal-game.ts';
import { gameById } from '../games/index.ts';
import type { Game } from '../games/kit.ts';
import { momentSave } from '../session/deal.ts';
import type { Play } from '../storage/formats.ts';
import { slotOf } from '../storage/purposes.ts';
import { linkTo, pushRoute } from './route.ts';
import { wakeVoices } from './voices.ts';

/** Begins a game, and goes where that leads. */
export async function startGame(start: Start, go = pushRoute): Promise<void> {
  wakeVoices();
  const begun = await beginGame(start);
  if ('draft' in begun) go(linkTo(`${start.game.path}/new`), begun);
  else go(linkTo(start.game.path), { slot: begun.slot }, begun.dealt);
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
