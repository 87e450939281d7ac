import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { isInContest } from '../../commands/daily.ts';
import type { Result } from '../../storage/formats.ts';
import { boardOf } from '../../storage/index-keys.ts';
import { purposeOf } from '../../storage/purposes.ts';
import { Icon, RoundLink } from '../../ui/Icon.tsx';
import { linkTo } from '../route.ts';
import { ChallengeButton } from '../sending/ChallengeButton.tsx';
import { HandIn } from '../sending/HandIn.tsx';
import { ShareDeal } from '../links/ShareDeal.tsx';
import './end-buttons.css';
import type { Ending } from './ending.ts';

/** Play again and Home need no reading, and after a sent game Hand in comes first. The rest is quieter. */
export function EndButtons({
  game,
  kit,
  session: { save },
  result,
  onPlayAgain,
  onNewGame,
}: Ending & { result?: Result }): VNode {
  const isSent = !!purposeOf(save).handsIn && !!save.result;
  return (
    <div class="end-buttons">
      {isSent && (
        <div class="end-main end-hand-in">
          <HandIn result={save.result!} />
        </div>
      )}
      <div class="end-main">
        <button type="button" class={isSent ? 'button big' : 'button honey big'} onClick={onPlayAgain}>
          <Icon name="play" />
          {t`Play again`}
        </button>
        <RoundLink icon="home" label={t`Home`} href="#/" />
      </div>
      <div class="end-more">
        {kit.Review && save.result && (
          <a class="button" href={linkTo('review', { result: save.result })}>
            {t({ message: 'Review', comment: 'A look back at a finished game' })}
          </a>
        )}
        <a
          class="button"
          href={
            isInContest(save)
              ? linkTo('daily', { game: game.id, deal: save.setup.deal })
              : linkTo('leaderboard', { ...boardOf(save) })
          }
        >
          {t`Leaderboard`}
        </a>
        <button type="button" class="button" onClick={onNewGame}>
          {t`New game`}
        </button>
        <ShareDeal game={game} kit={kit} setup={save.setup} deck={save.deck} />
        {save.result && !isSent && <ChallengeButton play={save} result={result} />}
      </div>
    </div>
  );
}
