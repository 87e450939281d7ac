import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Baryon } from '../baryons.ts';
import { QuarkCoin } from '../drawings/Quark.tsx';
import { flavourName } from '../names.ts';
import { chargeText, COLOURS, type Quark } from '../quarks.ts';
import './quark-rows.css';

interface QuarkRowsProps {
  baryon: Baryon;
  /** Makes a quark's picture into something to mark. */
  draw(coin: VNode, quark: Quark, slot: number): VNode;
}

export function markingRules(): string {
  return t`Be first to shout Bary! for a quark that fits, and mark it: one in each row, one of each colour. A wrong shout costs your newest mark.`;
}

/** A row for each slot of a card, with its flavour in the three colours. */
export function QuarkRows({ baryon, draw }: QuarkRowsProps): VNode {
  return (
    <ul class="quark-rows">
      {baryon.flavours.map((flavour, slot) => (
        <li key={slot}>
          <span>
            <b>{flavourName(flavour)}</b>
            <bdi dir="ltr">{`${flavour[0]} ${chargeText(flavour)}`}</bdi>
          </span>
          {COLOURS.map((colour) => draw(<QuarkCoin colour={colour} flavour={flavour} />, { colour, flavour }, slot))}
        </li>
      ))}
    </ul>
  );
}
