import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { decimalText } from '../../language/format.ts';
import type { FinishedProps } from '../kit.ts';
import { type Baryon, baryonById, chargeOf, withSameQuarks } from './baryons.ts';
import { BaryonSymbol } from './drawings/BaryonCard.tsx';
import { QuarkCoin, SQUARE } from './drawings/Quark.tsx';
import { baryonName, twinsText } from './names.ts';
import './physics.css';
import { thirdsOfCharge } from './quarks.ts';
import type { Table } from './table.ts';

const PROTON = baryonById('proton');

/** Three lights, which add up to white where they meet. */
function Blend(): VNode {
  return (
    <svg class="blend" viewBox={SQUARE} aria-hidden="true">
      <circle r="50" fill="#000" />
      {['#f22', '#0d2', '#14f'].map((light, turn) => (
        <g key={light} transform={`rotate(${turn * -120})`}>
          <circle cy="-14" r="30" fill={light} />
        </g>
      ))}
    </svg>
  );
}

function Masses({ baryon }: { baryon: Baryon }): VNode {
  return (
    <dd class="masses">
      {(baryon.id === PROTON.id ? [PROTON] : [baryon, PROTON]).map((shown) => (
        <>
          {shown === PROTON ? <span>{baryonName(PROTON)}</span> : <BaryonSymbol baryon={shown} />}
          {shown.mass && <i style={{ width: `${(100 * shown.mass) / (baryon.mass ?? shown.mass)}%` }} />}
          <span class={shown.mass ? undefined : 'no-mass'}>
            {shown.mass ? t`${{ mass: decimalText(shown.mass, 2) }} MeV` : t`not listed`}
          </span>
        </>
      ))}
    </dd>
  );
}

/** What the winning card says about real particles. */
export function Ending({ state: { hands, claimer } }: FinishedProps<Table>): VNode {
  const { baryon, held } = hands[claimer!]!;
  return (
    <section class="physics">
      <Blend />
      <div>
        <h3>
          {baryonName(baryon)} <BaryonSymbol baryon={baryon} />
        </h3>
        <p>{t`Red, green and blue make white. For quarks, colour names a kind of charge.`}</p>
      </div>
      <dl>
        <dt>{t`Electric charge`}</dt>
        <dd class="charges">
          {held
            .toSorted((one, other) => one.slot - other.slot)
            .map((quark) => (
              <span key={quark.slot}>
                <QuarkCoin colour={quark.colour} flavour={quark.flavour} />
                {thirdsOfCharge(quark.flavour) > 0 ? '+⅔' : '−⅓'}
              </span>
            ))}
          <b>= {['−1', '0', '+1'][chargeOf(baryon) + 1]}</b>
        </dd>
        <dt>{t`Mass`}</dt>
        <Masses baryon={baryon} />
      </dl>
      {withSameQuarks(baryon).length > 1 && <p>{twinsText(baryon)}</p>}
    </section>
  );
}
