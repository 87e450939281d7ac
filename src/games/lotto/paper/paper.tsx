import { t } from '@lingui/core/macro';
import type { CardSetPaper } from '../../kit.ts';
import { cardsOf, MOST_CARDS } from '../cards.ts';
import { DealCode } from '../DealCode.tsx';
import { LottoCard } from '../LottoCard.tsx';
import { poolOf } from '../pool.tsx';
import { optionsOf } from '../sizes.ts';
import './paper.css';

/** In millimetres, by the cards to a page. */
const SQUARE = { 1: { width: 180, height: 200 }, 2: { width: 180, height: 112 }, 4: { width: 90, height: 112 } };
const TICKET = { 1: { width: 180, height: 120 }, 2: { width: 180, height: 90 }, 4: { width: 180, height: 56 } };

export const paper: CardSetPaper = {
  mostCards: MOST_CARDS,
  pile({ setup, faces }, count, perPage) {
    const { size, deal } = setup;
    const { squares } = poolOf({ size, ...optionsOf(setup) }, faces);
    const cards = cardsOf(setup, count).map((card, index) => {
      const label = t`Card ${{ number: index + 1 }}`;
      return (
        <div class="paper-lotto">
          <p>
            <b>{label}</b>
            <span>
              {t`Lotto`} · <DealCode code={deal} />
            </span>
          </p>
          <LottoCard {...{ size, card, squares, label }} />
        </div>
      );
    });
    return { ...(size === '90' ? TICKET : SQUARE)[perPage], cards };
  },
};
