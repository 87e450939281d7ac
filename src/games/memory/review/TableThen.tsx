import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Card, type CardLook } from '../../../ui/Card.tsx';
import { CardFace } from '../../../ui/CardFace.tsx';
import { areaOf, CardGrid, useLayout } from '../CardGrid.tsx';
import { faceOf, hasWords } from '../faces.tsx';
import { gridFor } from '../grid.ts';
import { cardName } from '../looks.tsx';
import { cardsGone } from '../recall.ts';
import { overlooked } from './marks.tsx';
import type { Reviewed } from './reviewed.ts';

/** The table as it lay at the end of the move on show. A card that had been seen wears its face, small, on its back. */
export function TableThen({ state, faces, moves, prices, index }: Reviewed): VNode {
  const { groups, setup } = state;
  const layout = useLayout(gridFor(groups.length), groups.length);
  const before = moves.slice(0, index);
  const gone = new Set(before.flatMap(cardsGone));
  const seenIn = new Map(before.flatMap(({ cards }, move) => cards.map((card) => [card, move + 1])));
  const passedOver = [
    ...overlooked(moves[index]!, groups).map(({ card }) => card),
    ...(prices?.choices.flatMap(({ move, twins }) => (move === index ? twins : [])) ?? []),
  ];

  function lookOf(card: number): CardLook {
    const face = faceOf(faces, state, card);
    const label = cardName(card, face.name);
    if (moves[index]!.cards.includes(card)) return { state: 'up', face, label };
    if (gone.has(card)) return { state: 'gone', label: cardName(card, t`gone`) };
    if (passedOver.includes(card)) {
      const move = seenIn.get(card)!;
      const badge = !setup.open && <small class="seen-in">{t`move ${move}`}</small>;
      return { state: 'matched', effect: 'marked', face, badge, label };
    }
    return setup.open ? { state: 'lying', face, label } : { state: 'down', label: cardName(card, t`face down`) };
  }

  return (
    <div class={setup.open ? 'review-table all-open' : 'review-table'}>
      <CardGrid layout={layout} isWordy={hasWords(faces)}>
        {layout.places.map((place, card) => {
          const look = lookOf(card);
          return (
            <>
              <Card look={look} style={areaOf(place)} />
              {look.state === 'down' && seenIn.has(card) && (
                <span class="was-seen" style={areaOf(place)} aria-hidden="true">
                  <CardFace face={faceOf(faces, state, card)} />
                </span>
              )}
            </>
          );
        })}
      </CardGrid>
    </div>
  );
}
