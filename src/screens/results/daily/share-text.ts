import { t } from '@lingui/core/macro';
import type { Score } from '../../../games/game.ts';
import type { Game } from '../../../games/kit.ts';
import { clockText, dateText, dotted } from '../../../language/format.ts';
import type { Marks } from '../../../storage/formats.ts';
import { linkTo } from '../../route.ts';
import { markTexts } from '../../parts/marks.ts';
import { detailText, ranksByTime } from '../../parts/measures.ts';

/** A day's result in three lines, which say nothing of where any card lies. */
export function shareText(
  game: Game,
  deal: string,
  date: Date,
  { score, marks }: { score: Score; marks: Marks },
): string {
  const figures = [clockText(score.time), detailText(game, game.ranking!.alone, score)];
  const stars = '★'.repeat(score.stars).padEnd(5, '☆');
  return [
    dotted('Card Den', t`Deal of the day`, game.name(), dateText(date)),
    dotted(stars, ...(ranksByTime(game, game.ranking!.alone) ? figures : figures.reverse()), ...markTexts(marks)),
    new URL(linkTo(game.path, { deal }), location.href).href,
  ].join('\n');
}
