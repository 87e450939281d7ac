import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { decimalText } from '../../../language/format.ts';
import { type Baryon, baryonById } from '../baryons.ts';
import { BaryonSymbol } from '../drawings/BaryonCard.tsx';
import { QuarkCoin } from '../drawings/Quark.tsx';
import { baryonName } from '../names.ts';
import { chargeText, type Colours } from '../quarks.ts';
import './facts.css';

const PROTON = baryonById('proton');

function Masses({ baryon }: { baryon: Baryon }): VNode {
  return (
    <dd class="masses">
      {(baryon.id === PROTON.id ? [PROTON] : [baryon, PROTON]).map((shown) => (
        <>
          {shown === PROTON ? <span>{baryonName(PROTON)}</span> : <BaryonSymbol baryon={shown} />}
          {shown.mass && <i style={{ width: `${(100 * shown.mass) / (baryon.mass ?? shown.mass)}%` }} />}
          <span class={shown.mass ? undefined : 'no-mass'} dir="auto">
            {shown.mass ? t`${{ mass: decimalText(shown.mass, 2) }} MeV` : t`not listed`}
          </span>
        </>
      ))}
    </dd>
  );
}

/** A whole baryon's charges adding up, and its mass against the proton's. Sized by the font. */
export function Facts({ baryon, colours }: { baryon: Baryon; colours: Colours }): VNode {
  return (
    <dl class="baryon-facts">
      <dt>{t`Electric charge`}</dt>
      <dd class="charges">
        {baryon.flavours.map((flavour, slot) => (
          <span key={slot}>
            <QuarkCoin colour={colours[slot]!} flavour={flavour} />
            {chargeText(flavour)}
          </span>
        ))}
        <b>= {chargeText(...baryon.flavours)}</b>
      </dd>
      <dt>{t`Mass`}</dt>
      <Masses baryon={baryon} />
    </dl>
  );
}
