import { t } from '@lingui/core/macro';
import type { Paper } from '../../kit.ts';
import { range } from '../../lists.ts';
import { BARYONS } from '../baryons.ts';
import { BaryonCard } from '../drawings/BaryonCard.tsx';
import { QuarkMark, SQUARE } from '../drawings/Quark.tsx';
import { quarkName } from '../names.ts';
import { QUARKS } from '../quarks.ts';
import './paper.css';
import { TickCard } from './TickCard.tsx';
import { Worksheet } from './Worksheet.tsx';

/** Four to a page. */
const CARD = { width: 90, height: 112 };

export const paper: Paper = {
  hasSizes: false,
  rules: () => [
    t`Put the 72 quarks in a bag and choose a caller. Every player gets a different baryon card.`,
    t`The caller draws a quark without looking, and calls out its colour and its flavour.`,
    t`You can use it if your card has an empty slot with its picture, and no quark of its colour yet.`,
    t`The first to shout “Bary!” who can use the quark gets it, and lays it on the slot.`,
    t`If you shout and cannot use it, give your newest quark back and sit out this call.`,
    t`Set aside quarks that nobody claims or that come back. They refill the bag when it is empty.`,
    t`One red, one green and one blue quark make a baryon. Shout “Baryon Bingo!” and you win.`,
  ],
  pencil: {
    pile: (players) => ({
      ...CARD,
      cards: range(players).map((player) => <TickCard baryon={BARYONS[player % BARYONS.length]!} />),
    }),
    Worksheet,
  },
  // At these sizes a quark fits on its slot.
  piles: () => [
    {
      ...CARD,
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
          {quarkName({ colour, flavour })}
        </span>
      )),
    },
  ],
};
