import { plural, t } from '@lingui/core/macro';
import basket from 'picture:basket';
import die from 'picture:game-die';
import type { VNode } from 'preact';
import { useKeys } from '../../ui/keys.ts';
import { onTap } from '../../ui/taps.ts';
import type { BoardProps } from '../kit.ts';
import { focusCards } from '../memory/card-focus.tsx';
import type { MemoryView } from '../memory/view.ts';
import './bear.css';
import { POINTS, RISK, TAKE } from './decks.ts';

export const TAKE_KEY = 't';
export const RISK_KEY = 'r';

function takeStake(points: number): string {
  return t`${plural(points, { one: '# point', other: '# points' })} now`;
}

function riskStake(points: number, most: number): string {
  return most > points
    ? t`for ${points}, or even ${most}`
    : t`for ${plural(points, { one: '# point', other: '# points' })}`;
}

/** Take and Risk, each with its points. While a bot chooses, they are there to look at. */
export function Choice({ view, seats, act }: BoardProps<MemoryView>): VNode {
  const open = view.open.length;
  const { left } = view.groups[view.cards[view.open[0]!]!.group!]!;

  const choose = (action: string) => (): void => {
    // The button is about to go, and would take the focus with it.
    if (document.activeElement?.matches('.bear-choice')) focusCards();
    act(view.turn, action);
  };
  useKeys({ [TAKE_KEY]: choose(TAKE), [RISK_KEY]: choose(RISK) });

  const button = (action: string, picture: string, name: string, stake: string): VNode => (
    <button
      type="button"
      class={`button bear-choice ${action}`}
      data-scan="only"
      disabled={!!seats[view.turn]!.bot}
      {...onTap(choose(action), seats[view.turn]!.steadyTaps)}
    >
      <img src={picture} alt="" draggable={false} />
      <span>
        {name} <small>{stake}</small>
      </span>
    </button>
  );
  return (
    <>
      {button(TAKE, basket, t({ message: 'Take', comment: 'A button: take the open cards' }), takeStake(POINTS[open]!))}
      {button(
        RISK,
        die,
        t({ message: 'Risk', comment: 'A button: risk one more card' }),
        riskStake(POINTS[open + 1]!, POINTS[left]!),
      )}
    </>
  );
}
