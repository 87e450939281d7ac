import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import type { Bests } from '../../storage/boards.ts';
import { Figure } from '../../ui/Figure.tsx';
import { figured, figureText } from '../measures.ts';

const BEST_LABELS = {
  time: msg`fastest time`,
  moves: msg`fewest moves`,
  points: msg`most points`,
  claimTime: msg`quickest to claim`,
};

export function BestFigures({ game, bests }: { game: Game; bests?: Bests }): VNode {
  return (
    <div class="figures">
      {figured(game.ranking!.bests).map((measure) => (
        <Figure value={figureText(measure, bests?.[measure])} label={t(BEST_LABELS[measure])} />
      ))}
    </div>
  );
}
