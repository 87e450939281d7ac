import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { Tip } from '../../kit.ts';
import { range, sum } from '../../lists.ts';
import type { Prices } from '../coach/prices.ts';
import { isExact } from '../coach/stakes.ts';
import { tipFor } from '../coach/tip.tsx';
import { worthMeaning, worthText } from '../coach/worth-words.ts';
import './coaching.css';
import { LeadChart } from './LeadChart.tsx';
import type { Reviewed } from './reviewed.ts';

type Priced = Reviewed & { prices: Prices };

/** The tip of the best person who has one, as in the end dialog. */
function oneTip(reviewed: Priced): Tip | undefined {
  const { seats, state, prices } = reviewed;
  return [...seats.keys()]
    .filter((seat) => !seats[seat]!.bot)
    .sort((one, other) => state.points[other]! - state.points[one]!)
    .map((seat) => tipFor(reviewed, prices, seat))
    .find(Boolean);
}

/** How much of the outcome was each seat's play, and how much the luck of their own moves. */
function PlayAndLuck({ prices: { moves, stakes }, seats }: Priced): VNode {
  return (
    <ul class="play-and-luck">
      {range(stakes.seats).map((seat) => {
        const own = moves.filter((move) => move.seat % stakes.seats === seat);
        return (
          <li>
            {stakes.seats > 1 && <Avatar of={seats[seat]!} />}
            {stakes.seats > 1 && <bdi class="unseen">{seats[seat]!.name}</bdi>}
            <span>
              {t({ message: 'Play', context: 'noun', comment: 'What a player’s own decisions were worth' })}{' '}
              <b dir="ltr">{worthText(-sum(own.map(({ cost }) => cost)), stakes)}</b>
            </span>
            {/* Play-outs are not best play, so what is left of an estimate is more than luck. */}
            {isExact(stakes) && (
              <span>
                {t`Luck`} <b dir="ltr">{worthText(sum(own.map(({ luck }) => luck)), stakes)}</b>
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The coach's view of the whole game. */
export function Coaching(props: Priced): VNode {
  const { prices, show } = props;
  const tip = useMemo(() => oneTip(props), [prices]);
  return (
    <>
      {tip && (
        <button type="button" class="review-tip" onClick={() => show(tip.move)}>
          <Icon name="bulb" />
          <span>
            <b>{t`One thing to try`}</b> {tip.text}
          </span>
        </button>
      )}
      <h2 class="row-title">{prices.stakes.seats === 1 ? t`Lead over a perfect memory` : t`Expected lead`}</h2>
      <LeadChart {...props} />
      <PlayAndLuck {...props} />
      <small class="soft">{worthMeaning(prices.stakes)}</small>
    </>
  );
}
