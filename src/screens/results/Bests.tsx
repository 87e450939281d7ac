import type { VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import type { Bests } from '../../storage/boards.ts';
import { Figure } from '../../ui/Figure.tsx';
import { figured, figureText } from '../measures.ts';
import { t } from '../texts/results.ts';

export function BestFigures({ game, bests }: { game: Game; bests?: Bests }): VNode {
  return (
    <div class="figures">
      {figured(game.ranking!.bests).map((measure) => (
        <Figure value={figureText(measure, bests?.[measure])} label={t.bests[measure]} />
      ))}
    </div>
  );
}
