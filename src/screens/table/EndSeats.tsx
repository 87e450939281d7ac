import { t } from '@lingui/core/macro';
import trophy from 'picture:trophy';
import type { VNode } from 'preact';
import type { Seat } from '../../games/kit.ts';
import { kindOf, valueIn } from '../../games/measures.ts';
import { clockText, dotted } from '../../language/format.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { detailText, ranksByTime } from '../parts/measures.ts';
import { markTexts } from '../parts/marks.ts';
import './end-seats.css';
import type { Ending, Finisher } from './ending.ts';

interface EndSeatsProps extends Ending {
  finishers: Finisher[];
  standing(seat: number): VNode;
}

/** Those who played against one another: the seats, or the two sides of a challenge. */
export function EndSeats({ game, seats, finishers, standing, showClock, showStars }: EndSeatsProps): VNode {
  const isChallenge = seats.length === 1;
  const order = game.ranking![isChallenge ? 'alone' : 'together'];
  const [best, next] = finishers.map(({ score }) => score);
  const decisive = order.find((measure) => valueIn(best!, measure) !== valueIn(next!, measure));
  const reason =
    isChallenge && decisive && (kindOf(game, decisive).texts?.bestLabel() ?? (decisive === 'stars' && t`most stars`));
  const isByTime = ranksByTime(game, order);
  return (
    <>
      <ol class="end-seats">
        {finishers.map(({ who, score, seat, marks }) => (
          <li>
            <Avatar of={who} />
            <div>
              <bdi translate={false}>{who.name}</bdi>
              {isChallenge && (
                <small class="soft">
                  {' '}
                  {marks
                    ? dotted(...markTexts(marks))
                    : t({ message: '(you)', comment: 'After the name of the one who has just played a challenge' })}
                </small>
              )}
              {seat !== undefined && !who.bot && standing(seat)}
            </div>
            {score.won && <img src={trophy} alt={t`won`} />}
            {showStars && isChallenge && <b>{`★ ${score.stars}`}</b>}
            {isChallenge && showClock && isByTime && <b dir="ltr">{clockText(score.time)}</b>}
            {(isChallenge || score.points !== undefined) && <b>{detailText(game, order, score)}</b>}
            {isChallenge && showClock && !isByTime && (
              <span class="soft" dir="ltr">
                {clockText(score.time)}
              </span>
            )}
            {showStars && !isChallenge && <span>{`★ ${score.stars}`}</span>}
          </li>
        ))}
      </ol>
      {reason && <p class="soft">{t`What decided it: ${reason}`}</p>}
    </>
  );
}

/** The games that each seat has won so far, in seat order, so that nobody moves between games. */
export function MatchScore({ seats, wins }: { seats: Seat[]; wins: number[] }): VNode {
  return (
    <ul class="match-score" aria-label={t({ message: 'Games won', comment: 'The running score of rematches' })}>
      <li aria-hidden="true">
        <img src={trophy} alt="" />
      </li>
      {seats.map((who, seat) => (
        <li>
          <Avatar of={who} />
          <bdi class="unseen">{who.name}</bdi>
          <b>{wins[seat]}</b>
        </li>
      ))}
    </ul>
  );
}
