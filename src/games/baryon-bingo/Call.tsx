import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import './call.css';
import { QuarkCoin } from './drawings/Quark.tsx';
import { quarkName } from './names.ts';
import { chargeText, type Quark } from './quarks.ts';

/** A ring that empties. The browser runs it, from as far in as the call was when the ring appeared. */
function TimeLeft({ callTime, spent }: { callTime: number; spent(): number }): VNode {
  const [head] = useState(spent);
  return (
    <span class="call-time" style={{ '--half': `${callTime / 2}ms`, '--spent': `${-head}ms` }}>
      <i class="calm" />
      <i class="calm" />
    </span>
  );
}

function LetterAndCharge({ flavour }: Quark): VNode {
  return (
    <small dir="ltr" translate={false}>
      <b>{flavour[0]}</b> {chargeText(flavour)}
    </small>
  );
}

interface CallProps {
  /** Absent between calls, and while paused. */
  quark: Quark | undefined;
  callTime: number | null;
  /** When the call was made, on the clock that `now` reads. */
  since: number;
  now(): number;
  /** Whether somebody reads it from the far side. */
  isMirrored?: boolean;
  /** Lies on the disc while there is no call. */
  children?: ComponentChildren;
}

export function Call({ quark, callTime, since, now, isMirrored, children }: CallProps): VNode {
  const words = quark && quarkName(quark);
  return (
    <div class={isMirrored ? 'call mirrored' : 'call'}>
      {/* The far side's words are drawn by CSS, so that the page holds the call once. */}
      {isMirrored && (
        <p class="call-words far" data-words={words} aria-hidden="true">
          {quark && <LetterAndCharge {...quark} />}
        </p>
      )}
      <div class="call-disc">
        {quark && callTime !== null && <TimeLeft key={since} callTime={callTime} spent={() => now() - since} />}
        {quark ? <QuarkCoin {...quark} /> : children}
      </div>
      <p class="call-words">
        {words && <span data-testid="call">{words}</span>}
        {quark && <LetterAndCharge {...quark} />}
      </p>
    </div>
  );
}
