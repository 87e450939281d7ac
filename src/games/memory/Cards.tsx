import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Card, type CardLook } from '../../ui/Card.tsx';
import { followFocus, useArrows } from './card-focus.tsx';
import { useTypedNumbers } from './card-numbers.tsx';
import { areaOf } from './CardGrid.tsx';
import type { Layout } from './grid.ts';

interface CardsProps {
  layout: Layout;
  looks: CardLook[];
  steadyTaps: boolean;
  isNumbered: boolean;
  onTurn(card: number): void;
}

/** Where each card lies, for screen readers. */
function Places({ layout, id }: { layout: Layout; id: string }): VNode {
  return (
    <div hidden>
      {layout.places.map(({ row, column }, card) => (
        <span id={`${id}-${card}`}>{t`row ${row}, column ${column}`}</span>
      ))}
    </div>
  );
}

/** The cards as buttons. */
export function Cards({ layout, looks, steadyTaps, isNumbered, onTurn }: CardsProps): VNode {
  const id = useId();
  useArrows(layout);
  useTypedNumbers(isNumbered, looks.length, onTurn);
  return (
    <>
      {looks.map((look, card) => (
        <Card
          look={look}
          style={{ ...areaOf(layout.places[card]!), '--number': isNumbered ? `'${card + 1}'` : undefined }}
          describedBy={`${id}-${card}`}
          tabIndex={card ? -1 : 0}
          steadyTaps={steadyTaps}
          onFocus={followFocus}
          onTurn={() => onTurn(card)}
        />
      ))}
      <Places layout={layout} id={id} />
    </>
  );
}
