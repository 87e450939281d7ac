import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Icon } from '../../../ui/Icon.tsx';
import { sum } from '../../lists.ts';
import type { Prices } from '../coach/prices.ts';
import { tipFor } from '../coach/tip.tsx';
import { worthMeaning, worthText } from '../coach/worth-words.ts';
import './coaching.css';
import { LeadChart } from './LeadChart.tsx';
import type { Reviewed } from './reviewed.ts';

type Priced = Reviewed & { prices: Prices };

/** Alone, these two add up to the lead at the end. */
function PlayAndLuck({ moves, stakes }: Prices): VNode {
  const [play, luck] = [-sum(moves.map((move) => move.cost)), sum(moves.map((move) => move.luck))];
  return (
    <p class="play-and-luck">
      <span>
        {t({ message: 'Play', context: 'noun', comment: 'What a player’s own decisions were worth' })}{' '}
        <b dir="ltr">{worthText(play, stakes)}</b>
      </span>{' '}
      <span>
        {t`Luck`} <b dir="ltr">{worthText(luck, stakes)}</b>
      </span>
    </p>
  );
}

/** The coach's view of the whole game. */
export function Coaching(props: Priced): VNode {
  const { prices, show } = props;
  const tip = useMemo(() => tipFor(props, prices), [prices]);
  const isAlone = prices.stakes.seats === 1;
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
      <h2 class="row-title">{isAlone ? t`Lead over a perfect memory` : t`Expected lead`}</h2>
      <LeadChart {...props} />
      {isAlone && <PlayAndLuck {...prices} />}
      <small class="soft">{worthMeaning(prices.stakes)}</small>
    </>
  );
}
