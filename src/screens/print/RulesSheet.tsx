import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { MOST_SEATS } from '../../games/game.ts';
import type { Game } from '../../games/kit.ts';
import { range } from '../../games/lists.ts';
import { Cover } from '../../ui/Cover.tsx';

const ROUNDS = range(5).map((round) => round + 1);

interface RulesSheetProps {
  game: Game;
  rules: string[];
  credit: string;
  isLarge: boolean;
}

export function RulesSheet({ game, rules, credit, isLarge }: RulesSheetProps): VNode {
  return (
    <div class={isLarge ? 'rules-sheet large' : 'rules-sheet'}>
      <div class="rules-title">
        <div>
          <h2>{game.name()}</h2>
          <p>{game.tagline()}</p>
        </div>
        <span aria-hidden="true">
          <Cover of={game.cover} />
        </span>
      </div>
      <ol>
        {rules.map((rule) => (
          <li>{rule}</li>
        ))}
      </ol>
      {/* Empty boxes for a pencil, with nothing in them to read out. */}
      <table aria-hidden="true">
        <tbody>
          <tr>
            {[t`Name`, ...ROUNDS.map((number) => t`Game ${number}`)].map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
          {range(MOST_SEATS).map(() => (
            <tr>
              {range(ROUNDS.length + 1).map(() => (
                <td />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small>{credit}</small>
    </div>
  );
}
