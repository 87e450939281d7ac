import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import type { Choices } from '../../session/deal.ts';
import { Icon } from '../../ui/Icon.tsx';
import { linkTo, replaceRoute } from '../route.ts';
import { runningIn } from '../../storage/saves.ts';

interface FooterProps {
  game: Game;
  choices: Choices;
  slot: string;
  problems: string[];
  onPlay(): void;
}

/** Play, and all that should be read before pressing it. */
export function Footer({ game, choices: { people, bots }, slot, problems, onPlay }: FooterProps): VNode {
  const [done, of] = runningIn(slot)?.progress ?? [];
  const lacksSeats = people.length + bots.length < game.seats.least || (!!game.ranking && !people.length);
  return (
    <footer class="in-view">
      {problems.length > 0 && (
        <p class="problem" role="alert">
          {problems.join(' ')}
        </p>
      )}
      {done !== undefined && of !== undefined && (
        <p role="status">
          {t`This ends your game in progress (${done} of ${of}).`}
          <button type="button" class="button" onClick={() => replaceRoute(linkTo(game.path), { slot })}>
            {t`Back to that game`}
          </button>
        </p>
      )}
      <button type="button" class="button honey big" disabled={lacksSeats} onClick={onPlay}>
        <Icon name="play" />
        {t`Play`}
      </button>
    </footer>
  );
}
