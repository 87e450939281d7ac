import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Baryon } from '../baryons.ts';
import { markingRules, QuarkRows } from '../card/QuarkRows.tsx';
import { BaryonSymbol } from '../drawings/BaryonCard.tsx';
import { baryonName } from '../names.ts';
import './paper.css';

/** A card to play with a pencil. It carries its rules, so that a class needs no sheet of them. */
export function TickCard({ baryon }: { baryon: Baryon }): VNode {
  return (
    <div class="tick-card">
      <b>
        {baryonName(baryon)} <BaryonSymbol baryon={baryon} />
      </b>
      <QuarkRows baryon={baryon} draw={(coin) => <span class="tick-quark">{coin}</span>} />
      <p>{markingRules()}</p>
      <span class="name-line">{t`Name`}</span>
    </div>
  );
}
