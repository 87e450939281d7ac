import { gameAfter } from '../../commands/deal-again.ts';
import type { Score } from '../../games/game.ts';
import type { Game, Kit } from '../../games/kit.ts';
import type { Sitting } from '../../session/sitting.ts';
import { linkTo, replaceRoute } from '../route.ts';
import { startGame } from '../start-game.ts';
import { wakeVoices } from '../voices.ts';

export function openSetUp(game: Game): void {
  replaceRoute(linkTo(`${game.path}/new`));
}

/** Restart or, given the `scores` of the game that has ended, Play again. */
export function dealAgain(game: Game, kit: Kit, sitting: Sitting, scores?: Score[]): void {
  const next = gameAfter(game, kit, sitting.session!.save, scores);
  if (!next) return openSetUp(game);
  wakeVoices();
  if ('here' in next) void sitting.dealAgain(next.here);
  else void next.elsewhere.then((start) => startGame(start, replaceRoute));
}
