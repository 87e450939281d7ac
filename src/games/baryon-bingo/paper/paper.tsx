import type { Paper } from '../../kit.ts';
import { BARYONS } from '../baryons.ts';
import { BaryonCard } from '../drawings/BaryonCard.tsx';
import { QuarkMark, SQUARE } from '../drawings/Quark.tsx';
import { QUARKS } from '../quarks.ts';
import { names } from '../texts/names.ts';
import './paper.css';
import { t } from './texts/paper.ts';

export const paper: Paper = {
  hasSizes: false,
  rules: () => t.rules,
  // At these sizes a quark fits on its slot.
  piles: () => [
    {
      width: 90,
      height: 112,
      cards: BARYONS.map((baryon) => (
        <span class="paper-baryon">
          <BaryonCard baryon={baryon} />
        </span>
      )),
    },
    {
      width: 22.5,
      height: 25,
      cards: QUARKS.map(({ colour, flavour }) => (
        <span class="paper-quark">
          <svg viewBox={SQUARE} aria-hidden="true">
            <QuarkMark colour={colour} flavour={flavour} />
          </svg>
          {names.call(colour, flavour)}
        </span>
      )),
    },
  ],
};
