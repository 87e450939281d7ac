import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from '../../../ui/Icon.tsx';
import { BreakDialog } from '../../calling/BreakDialog.tsx';
import type { Action } from '../../game.ts';
import { CardNumber } from '../CardNumber.tsx';
import { LottoCard } from '../LottoCard.tsx';
import type { Pool } from '../pool.tsx';
import { nearestWin, winningSquares } from '../winning.ts';
import { type CallerView, CARRY_ON, FOR_FULL } from './rules.ts';

export const checkTitle = (): string => t`Check a card`;

function Verdict({ view, checked }: { view: CallerView; checked: NonNullable<CallerView['checked']> }): VNode {
  const { number, card } = checked;
  const [done, of] = nearestWin(view, card, view.called);
  const wins = done === of;
  // A screen reader says it, the screen's keyboard goes, and the clicker's keys are free again.
  const words = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => words.current!.focus({ preventScroll: true }), [checked]);
  return (
    <p ref={words} tabIndex={-1} class="lotto-verdict" data-testid="verdict" data-wins={String(wins)}>
      <Icon name={wins ? 'check' : 'close'} />
      {wins ? t`Card ${number} wins. Bingo!` : t`Not yet: card ${number} has ${done} of ${of}.`}
    </p>
  );
}

/** The claimed card, with all that has been called marked on it. */
export function Check({ view, pool, act }: { view: CallerView; pool: Pool; act(action: Action): void }): VNode {
  const { checked, size, called, win } = view;
  const won = checked && winningSquares(view, checked.card, called);
  return (
    <BreakDialog title={checkTitle()} onClose={() => act(CARRY_ON)}>
      <div class="lotto-check" data-size={size}>
        <div>
          <CardNumber button={t`Check`} onNumber={act} />
          {checked && <Verdict view={view} checked={checked} />}
          {!!won?.length && win === 'line' && (
            <button type="button" class="button" onClick={() => act(FOR_FULL)}>
              {t`Go on for a full card`}
            </button>
          )}
        </div>
        <div class="lotto-mat">
          {checked && (
            <LottoCard
              key={checked.number}
              size={size}
              card={checked.card}
              squares={pool.squares}
              label={t`Card ${{ number: checked.number }}`}
              marked={called}
              won={won!}
            />
          )}
        </div>
      </div>
    </BreakDialog>
  );
}
