import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { useKeys } from '../../../ui/keys.ts';
import type { BoardProps } from '../../kit.ts';
import { Call, NextQuark } from '../Call.tsx';
import { QuarkCoin } from '../drawings/Quark.tsx';
import { flavourName, quarkName } from '../names.ts';
import { callTimeOf, NEXT } from '../paces.ts';
import { COLOURS, FLAVOURS, type Quark } from '../quarks.ts';
import './caller.css';
import { Check } from './Check.tsx';
import { type CallerView, CARRY_ON, CHECK } from './rules.ts';
import { timesCalled } from './verdict.ts';

export const CHECK_KEY = 'c';
const LATEST_SHOWN = 6;

/** However long the game, all its calls fit: each of the twelve quarks with its count, and the latest in order. */
function CallsSoFar({ called }: { called: readonly Quark[] }): VNode {
  const latest = called.slice(-LATEST_SHOWN).reverse();
  return (
    <section class="caller-calls">
      <h2>{t`Calls so far`}</h2>
      <div class="caller-tally">
        {FLAVOURS.map((flavour) => (
          <div key={flavour}>
            <small aria-hidden="true">{flavourName(flavour)}</small>
            {COLOURS.map((colour) => {
              const times = timesCalled(called, { colour, flavour });
              return (
                <span
                  key={colour}
                  class={times ? undefined : 'uncalled'}
                  role="img"
                  aria-label={t`${{ quark: quarkName({ colour, flavour }) }}, called ${plural(times, { one: '# time', other: '# times' })}`}
                >
                  <QuarkCoin colour={colour} flavour={flavour} />
                  {times > 0 && <b>{times}</b>}
                </span>
              );
            })}
          </div>
        ))}
      </div>
      <ol class="caller-latest" aria-label={t`Latest calls`}>
        {latest.map((quark, age) => (
          <li key={called.length - age}>
            <QuarkCoin {...quark} />
            <span class="unseen">{quarkName(quark)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Board({ view, paused, now, act, controls, clock }: BoardProps<CallerView>): VNode {
  const { pace, called, phase, since } = view;
  const callTime = callTimeOf(pace);
  const isOpen = phase === 'call';
  const check = (): boolean => act('table', CHECK);
  useKeys({ [CHECK_KEY]: check });
  return (
    <div class="caller-board">
      <div class="bingo-call">
        <Call quark={isOpen && !paused ? called.at(-1) : undefined} callTime={callTime} spent={() => now() - since} />
      </div>
      <div class="caller-buttons">
        {callTime === null && <NextQuark isReady={isOpen && !paused} onPress={() => act('table', NEXT)} />}
        <button type="button" class="button" aria-disabled={paused} onClick={check}>
          <Icon name="check" />
          {t`Check a baryon`}
        </button>
      </div>
      {/* The open call joins them when it closes, so that a pause covers it here too. */}
      <CallsSoFar called={isOpen ? called.slice(0, -1) : called} />
      <div class="caller-controls">
        {controls}
        {clock}
      </div>
      {phase === 'check' && !paused && <Check called={called} onClose={() => act('table', CARRY_ON)} />}
    </div>
  );
}
