import type { VNode } from 'preact';
import type { Baryon } from '../baryons.ts';
import { baryonName } from '../names.ts';
import type { Colours } from '../quarks.ts';
import { Circle } from './Circle.tsx';
import './drawings.css';

export function BaryonSymbol({ baryon: { symbol } }: { baryon: Baryon }): VNode {
  const [letter, charge] = symbol.split('b');
  return (
    <b class="baryon-symbol" dir="ltr" translate={false}>
      {letter}
      {charge && <sub>b</sub>}
      {charge}
    </b>
  );
}

/** As wide as its parent, with words sized by the font. */
export function BaryonCard({ baryon, colours }: { baryon: Baryon; colours?: Colours }): VNode {
  return (
    <span class="baryon-card">
      <Circle baryon={baryon} colours={colours} />
      <BaryonSymbol baryon={baryon} />
      <span>{baryonName(baryon)}</span>
    </span>
  );
}
