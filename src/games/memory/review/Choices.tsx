import { t } from '@lingui/core/macro';
import basket from 'picture:basket';
import die from 'picture:game-die';
import type { VNode } from 'preact';
import { Avatar } from '../../../ui/Avatar.tsx';
import { type Choice, type Prices, TRIFLE } from '../coach/prices.ts';
import { costWords, worthText } from '../coach/worth-words.ts';
import './choices.css';
import { reasonFor, verdictOn } from './remark-words.ts';
import type { Reviewed } from './reviewed.ts';

type Priced = Reviewed & { prices: Prices };

function ChoiceRow({ choice, ...reviewed }: Priced & { choice: Choice }): VNode {
  const { seats, prices, index, show } = reviewed;
  const { seat, took, take, risk, cost } = choice;
  const move = choice.move + 1;
  const option = (picture: string, name: string, worth: number, isChosen: boolean): VNode => (
    <span class={isChosen ? `worth ${cost < TRIFLE ? 'used' : 'slip'}` : 'worth'}>
      <img src={picture} alt="" /> {name} <b dir="ltr">{worthText(worth, prices.stakes)}</b>{' '}
    </span>
  );
  return (
    <button
      type="button"
      data-testid="choice"
      data-take={take.toFixed(6)}
      data-risk={risk.toFixed(6)}
      aria-current={choice.move === index || undefined}
      onClick={() => show(choice.move)}
    >
      <span class="choice-head">
        {seats.length > 1 && <Avatar of={seats[seat]!} />}
        {seats.length > 1 && <bdi class="unseen">{seats[seat]!.name} </bdi>}
        <b>{took ? t`In move ${move}: Take` : t`In move ${move}: Risk`}</b>{' '}
      </span>
      <span class="choice-worths">
        {option(basket, t`Take`, take, took)}
        {option(die, t`Risk`, risk, !took)}
      </span>
      <small>
        {verdictOn(choice, prices, reviewed)} {reasonFor(choice, prices, reviewed)}{' '}
        {cost >= TRIFLE && costWords(cost, prices.stakes)}
      </small>
    </button>
  );
}

/** Every Take or Risk, with what each answer was worth. */
export function Choices(props: Priced): VNode {
  return (
    <section class="review-choices panel">
      <h2 class="row-title">{t`Take or Risk?`}</h2>
      {props.prices.choices.map((choice) => (
        <ChoiceRow {...props} choice={choice} />
      ))}
    </section>
  );
}
