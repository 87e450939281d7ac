import type { VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import type { Bests } from '../../storage/boards.ts';
import { Figure } from '../../ui/Figure.tsx';
import { figured, figureText } from '../measures.ts';

export function BestFigures({ game, bests }: { game: Game; bests?: Bests }): VNode {
  return (
    <div class="figures">
      {figured(game, game.ranking!.bests).map((shown) => (
        <Figure value={figureText(shown, bests?.[shown.measure])} label={shown.bestLabel()} />
      ))}
    </div>
  );
}
