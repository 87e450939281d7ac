import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon, type IconName } from '../../../ui/Icon.tsx';
import { useKeys } from '../../../ui/keys.ts';
import { AwakeAdvice } from '../../calling/AwakeAdvice.tsx';
import { BreakDialog } from '../../calling/BreakDialog.tsx';
import '../../calling/caller.css';
import { NextCall } from '../../calling/NextCall.tsx';
import { PhoneCards, phoneCardsTitle } from '../../calling/PhoneCards.tsx';
import { useClicker } from '../../calling/use-clicker.tsx';
import type { BoardProps } from '../../kit.ts';
import { Call } from '../Call.tsx';
import { AGAIN, callTimeOf, NEXT } from '../../calling/paces.ts';
import { PhysicsLesson, physicsTitle } from '../physics/PhysicsLesson.tsx';
import { CallsSoFar } from './CallsSoFar.tsx';
import { Check, checkTitle } from './Check.tsx';
import { type Break, type CallerView, CARRY_ON, isBreak } from './rules.ts';

export const CHECK_KEY = 'c';
export const CARD_LINK = '#/bingo/card';

const BREAKS: Record<Break, { icon: IconName; title(): string }> = {
  check: { icon: 'check', title: checkTitle },
  lesson: { icon: 'help', title: physicsTitle },
  cards: { icon: 'qr', title: phoneCardsTitle },
};

function Interlude({ view, shown, onClose }: { view: CallerView; shown: Break; onClose(): void }): VNode {
  if (shown === 'check') return <Check called={view.called} onClose={onClose} />;
  return (
    <BreakDialog title={BREAKS[shown].title()} onClose={onClose}>
      {shown === 'lesson' ? <PhysicsLesson /> : <PhoneCards hash={CARD_LINK} />}
    </BreakDialog>
  );
}

export function Board({ view, paused, mayLock, now, act, controls, clock }: BoardProps<CallerView>): VNode {
  const { pace, called, phase, since, brokenOffAt } = view;
  const callTime = callTimeOf(pace);
  const isOpen = phase === 'call';
  const next = (): boolean => act('table', NEXT);
  useKeys({ [CHECK_KEY]: () => act('table', 'check') });
  useClicker(paused ? undefined : next);
  return (
    <div class="caller-board">
      <div class="bingo-call">
        <Call quark={isOpen && !paused ? called.at(-1) : undefined} callTime={callTime} since={since} now={now} />
      </div>
      <div class="caller-buttons">
        {callTime === null && <NextCall label={t`Next quark`} isReady={isOpen && !paused} onPress={next} />}
        {Object.entries(BREAKS).map(([action, { icon, title }]) => (
          <button
            type="button"
            key={action}
            class={`button for-${action}`}
            aria-disabled={paused}
            onClick={() => act('table', action)}
          >
            <Icon name={icon} />
            {title()}
          </button>
        ))}
      </div>
      {/* The open call joins them when it closes, so that a pause covers it here too. */}
      <CallsSoFar called={isOpen || brokenOffAt !== null ? called.slice(0, -1) : called} />
      <div class="caller-controls">
        {controls}
        {clock}
      </div>
      {mayLock && <AwakeAdvice />}
      {isBreak(phase) && !paused && (
        <Interlude view={view} shown={phase} onClose={() => act('table', brokenOffAt === null ? CARRY_ON : AGAIN)} />
      )}
    </div>
  );
}
