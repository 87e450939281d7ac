import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { QuarkCoin } from '../drawings/Quark.tsx';
import { flavourName, quarkName } from '../names.ts';
import { COLOURS, FLAVOURS, type Quark } from '../quarks.ts';
import './calls-so-far.css';
import { timesCalled } from './verdict.ts';

const LATEST_SHOWN = 6;

/** However long the game, all its calls fit: each of the twelve quarks with its count, and the latest in order. */
export function CallsSoFar({ called }: { called: readonly Quark[] }): VNode {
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
