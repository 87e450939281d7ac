import type { VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import type { Bests } from '../../storage/boards.ts';
import { Figure } from '../../ui/Figure.tsx';
import { figured, figureText } from '../parts/measures.ts';
import type { Shown } from './shown.ts';

export function BestFigures({ game, bests, shown }: { game: Game; bests?: Bests; shown: Shown }): VNode {
  const figures = figured(game, game.ranking!.bests).filter(({ isTime }) => shown.showClock || !isTime);
  return (
    <div class="figures">
      {figures.map((one) => (
        <Figure value={figureText(one, bests?.[one.measure])} label={one.bestLabel()} />
      ))}
    </div>
  );
}
