import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { FinishedProps } from '../kit.ts';
import { withSameQuarks } from './baryons.ts';
import { BaryonSymbol } from './drawings/BaryonCard.tsx';
import './ending.css';
import { coloursOf } from './hand.ts';
import { baryonName, twinsText } from './names.ts';
import { Blend } from './physics/Blend.tsx';
import { Facts } from './physics/Facts.tsx';
import type { Table } from './table.ts';

/** What the winning card says about real particles. */
export function Ending({ state: { hands, claimer } }: FinishedProps<Table>): VNode {
  const hand = hands[claimer!]!;
  const { baryon } = hand;
  return (
    <section class="physics">
      <Blend />
      <div>
        <h3>
          {baryonName(baryon)} <BaryonSymbol baryon={baryon} />
        </h3>
        <p>{t`Red, green and blue make white. For quarks, colour names a kind of charge.`}</p>
      </div>
      <Facts baryon={baryon} colours={coloursOf(hand)} />
      {withSameQuarks(baryon).length > 1 && <p>{twinsText(baryon)}</p>}
    </section>
  );
}
