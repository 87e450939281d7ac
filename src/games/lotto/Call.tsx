import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { CardFace } from '../../ui/CardFace.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { onTap } from '../../ui/taps.ts';
import { callTimeOf } from '../calling/paces.ts';
import './call.css';
import { type Calls, hasMoreCalls } from './calls.ts';
import type { Pool } from './pool.tsx';

/** A bar that empties. The browser runs it, from as far in as the call was when the bar appeared. */
function TimeLeft({ callTime, spent }: { callTime: number; spent(): number }): VNode {
  const [head] = useState(spent);
  return <i class="lotto-time calm" style={{ animationDuration: `${callTime}ms`, animationDelay: `${-head}ms` }} />;
}

interface CallProps {
  calls: Calls;
  pool: Pool;
  /** Absent before the first call, and while paused. */
  group: number | undefined;
  /** Whether the call's time is running. */
  isTimed: boolean;
  now(): number;
  /** Without it, this is the far side's copy, which is only a picture. */
  onRepeat?(): void;
}

/** The call, on a card. A tap says it again. */
export function Call({ calls, pool, group, isTimed, now, onRepeat }: CallProps): VNode {
  const id = useId();
  const face = pool.calls[group ?? -1];
  const callTime = isTimed && hasMoreCalls(calls) ? callTimeOf(calls.pace) : null;
  const shown = face && (
    <span key={group} id={id} class="lotto-called" data-testid={onRepeat && 'call'}>
      {/* A picture's name is no giveaway where the squares show the same picture. */}
      <CardFace face={face.url && !pool.hasAnswers ? { ...face, showsName: !face.isUnnamed } : face} />
      {(face.listening || (face.url && (pool.hasAnswers ? !face.showsName : face.isUnnamed))) && (
        <span class="unseen">{face.name}</span>
      )}
    </span>
  );
  const time = face && callTime !== null && (
    <TimeLeft key={calls.since} callTime={callTime} spent={() => now() - calls.since} />
  );
  if (!onRepeat) {
    return (
      <div class="lotto-call far" aria-hidden="true">
        {shown}
        {time}
      </div>
    );
  }
  return (
    <div class="lotto-call">
      {shown}
      {time}
      <button type="button" aria-label={t`Say it again`} aria-describedby={face && id} {...onTap(onRepeat)}>
        {face && <Icon name="sound" />}
      </button>
    </div>
  );
}
