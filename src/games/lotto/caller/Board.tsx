import { t } from '@lingui/core/macro';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { dotted } from '../../../language/format.ts';
import type { Face } from '../../../pictures/pictures.ts';
import { CardFace } from '../../../ui/CardFace.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { useKeys } from '../../../ui/keys.ts';
import { AwakeAdvice } from '../../calling/AwakeAdvice.tsx';
import { BreakDialog } from '../../calling/BreakDialog.tsx';
import '../../calling/caller.css';
import { NextCall } from '../../calling/NextCall.tsx';
import { NEXT } from '../../calling/paces.ts';
import { PhoneCards, phoneCardsTitle } from '../../calling/PhoneCards.tsx';
import { useClicker } from '../../calling/use-clicker.tsx';
import type { Action } from '../../game.ts';
import type { BoardProps, HandOut } from '../../kit.ts';
import { Call } from '../Call.tsx';
import { hasMoreCalls, REPEAT } from '../calls.ts';
import { DealCode } from '../DealCode.tsx';
import { usePool } from '../pool.tsx';
import { winName } from '../shared-kit.tsx';
import { CallsSoFar } from './CallsSoFar.tsx';
import { Check, checkTitle } from './Check.tsx';
import './lotto-caller.css';
import { ANSWER, BACK, type CallerView, CARRY_ON, shownCall } from './rules.ts';

export const KEYS = { check: 'c', answer: 'a' };

export const backLabel = (): string => t({ message: 'Back', context: 'to the call before' });

/** One button throughout, so that it keeps the focus as it turns over. */
function Answer({ face, onShow }: { face: Face | undefined; onShow(): void }): VNode {
  return (
    <button type="button" class="lotto-answer" onClick={onShow}>
      {face ? <CardFace face={face} isNamed /> : t`Show the answer`}
    </button>
  );
}

function Cards({ handOut: { phoneLink, keep }, onClose }: { handOut: HandOut; onClose(): void }): VNode {
  useLayoutEffect(() => void (phoneLink && keep()), []);
  return (
    <BreakDialog title={phoneCardsTitle()} onClose={onClose}>
      {phoneLink ? (
        <PhoneCards hash={phoneLink}>
          <p>{t`Give each player a different card number: 1, 2, 3 and so on.`}</p>
        </PhoneCards>
      ) : (
        <p role="alert">{t`Photos and very long texts do not fit in a code. Print these cards instead.`}</p>
      )}
    </BreakDialog>
  );
}

export function Board(props: BoardProps<CallerView>): VNode {
  const { view, faces, paused, mayLock, now, controls, clock } = props;
  const handOut = props.handOut!;
  const pool = usePool(view, faces);
  const group = paused ? undefined : shownCall(view);
  const canGoOn = hasMoreCalls(view) || view.stepsBack > 0;
  const act = (action: Action): boolean => props.act('table', action);
  useKeys({ [KEYS.check]: () => act('check'), [KEYS.answer]: () => act(ANSWER) });
  useClicker(paused ? undefined : () => act(NEXT), () => act(BACK));
  return (
    <div class="caller-board lotto-caller">
      <div class="lotto-stage">
        <p>
          <DealCode code={handOut.code} /> · {dotted(t`Game ${{ number: handOut.gameNumber }}`, winName(view.win))}
        </p>
        <Call
          calls={view}
          {...{ pool, group, now }}
          isTimed={!view.stepsBack && !view.break}
          onRepeat={() => act(REPEAT)}
        />
        {pool.hasAnswers && (
          <Answer face={view.isAnswered ? pool.squares[group ?? -1] : undefined} onShow={() => act(ANSWER)} />
        )}
      </div>
      <div class="caller-buttons">
        <button
          type="button"
          class="button"
          aria-disabled={paused || view.stepsBack + 1 >= view.called.length}
          onClick={() => act(BACK)}
        >
          <Icon name="left" />
          {backLabel()}
        </button>
        <NextCall
          label={canGoOn ? t`Next call` : t`No calls left`}
          isReady={canGoOn && !paused}
          onPress={() => act(NEXT)}
        />
        <button type="button" class="button" aria-disabled={paused} onClick={() => act('check')}>
          <Icon name="check" />
          {checkTitle()}
        </button>
        <button type="button" class="button for-cards" aria-disabled={paused} onClick={() => act('cards')}>
          <Icon name="qr" />
          {phoneCardsTitle()}
        </button>
        <button type="button" class="button for-cards" onClick={handOut.print}>
          <img src={printer} alt="" />
          {t`Print cards`}
        </button>
      </div>
      <CallsSoFar view={view} pool={pool} />
      <div class="caller-controls">
        {controls}
        {clock}
      </div>
      {mayLock && <AwakeAdvice />}
      {view.break === 'check' && !paused && <Check view={view} pool={pool} act={act} />}
      {view.break === 'cards' && !paused && <Cards handOut={handOut} onClose={() => act(CARRY_ON)} />}
    </div>
  );
}
