import type { VNode } from 'preact';
import type { Game, Kit } from '../../games/kit.ts';
import { ladderOf } from '../../rewards/ladder.ts';
import type { Tally } from '../../rewards/tally.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { SmallCover } from '../parts/SmallCover.tsx';
import { botSeat } from '../people/company.ts';
import { goalLink } from './feats.ts';
import { Tick } from './pictures.tsx';

/** Drawn from the ground up. Every rung can be played, and the next one stands out. */
export function Ladder({ game, kit, tally }: { game: Game; kit: Kit; tally: Tally }): VNode {
  const rungs = ladderOf(tally, game);
  const next = rungs.find(({ isClimbed }) => !isClimbed);
  return (
    <section class="ladder section panel">
      <h2>
        <SmallCover game={game} />
        {game.name()}
      </h2>
      <ol reversed>
        {rungs.toReversed().map((rung) => (
          <li key={rung.number}>
            <a href={goalLink(rung)} aria-current={rung === next ? 'step' : undefined}>
              <Avatar of={botSeat(rung.level)} />
              <span>
                <b>{botSeat(rung.level).name}</b>{' '}
                <small>
                  <bdi>{kit.sizeName(rung.size)}</bdi>
                </small>
              </span>
              {rung.isClimbed && <Tick />}
              {rung === next && <Icon name="play" />}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
