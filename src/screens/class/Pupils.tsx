import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import { clockText, dotted } from '../../language/format.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { detailText } from '../results/measures.ts';
import { portraitOf } from '../players/portrait.ts';
import { markTexts } from '../results/marks.ts';
import type { Line } from './csv.ts';

export function Pupils({ game, lines, latest }: { game: Game; lines: Line[]; latest?: string }): VNode {
  return (
    <ul class="pupils">
      {lines.map(({ pupil: { id, name, picture, colour = '', score, otherCards, ...marks } }) => (
        <li key={id} class={id === latest ? 'latest' : undefined} data-testid="pupil">
          <Avatar of={portraitOf({ picture, colour })} />
          <b>
            <bdi translate={false}>{name}</bdi>
          </b>
          <Stars count={score.stars} />
          <span class="soft">
            {dotted(
              detailText(game, game.ranking?.alone ?? [], score),
              clockText(score.time),
              ...markTexts(marks),
              otherCards && t({ message: 'other cards', comment: 'A pupil played with a changed deck' }),
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}
