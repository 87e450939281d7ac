import { t } from '@lingui/core/macro';
import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { language } from '../../language/language.ts';
import { Card, type CardLook } from '../../ui/Card.tsx';
import { isPortrait } from '../../ui/media.ts';
import './cards.css';
import { type Grid, type Layout, layOut, neighbour, type Place } from './grid.ts';

const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const areaOf = ({ row, column }: Place): CSSProperties => ({
  gridArea: `${row}/${column}`,
  '--wave': row + column,
});

export function useLayout(grid: Grid, cards: number): Layout {
  const isUpright = isPortrait.value;
  return useMemo(() => layOut(grid, cards, isUpright), [grid, cards, isUpright]);
}

/** A grid whose cards are as large as its room allows. */
export function CardGrid({ layout, children }: { layout: Layout; children: ComponentChildren }): VNode {
  return (
    <div class="cards-room">
      <div
        class="cards"
        role="group"
        aria-label={t`Cards`}
        style={{ '--columns': layout.columns, '--rows': layout.rows }}
      >
        {children}
        {layout.spare && <i class="spare paw" style={areaOf(layout.spare)} />}
      </div>
    </div>
  );
}

/** Gives the focus to the card that had it last. */
export function focusCards(): void {
  document.querySelector<HTMLElement>('.card[tabindex="0"]')?.focus();
}

interface CardsProps {
  layout: Layout;
  looks: CardLook[];
  onTurn(card: number): void;
}

/** The cards as buttons: one stop for the Tab key, and the arrows go from card to card. */
export function Cards({ layout, looks, onTurn }: CardsProps): VNode {
  const id = useId();
  // Not state: a tap moves the focus too, and must not cost a second render.
  const current = useRef(0);
  const latestOnTurn = useRef(onTurn);
  latestOnTurn.current = onTurn;
  // Preact skips an element that it has drawn before, so a tap redraws only the cards that it changes.
  const drawn = useMemo((): { name: string; element: VNode }[] => [], [layout]);
  const buttons = (): NodeListOf<HTMLElement> => document.querySelectorAll('button.card');

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.metaKey || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      const isOnCard = document.activeElement === buttons()[current.current];
      buttons()[isOnCard ? neighbour(layout, current.current, ...arrow) : current.current]!.focus();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [layout]);

  function follow(card: number): void {
    buttons()[current.current]!.tabIndex = -1;
    buttons()[(current.current = card)]!.tabIndex = 0;
  }

  function draw(look: CardLook, card: number): VNode {
    const { label, state, effect } = look;
    const name = label + state + effect;
    if (drawn[card]?.name !== name) {
      const element = (
        <Card
          look={look}
          style={areaOf(layout.places[card]!)}
          describedBy={`${id}-${card}`}
          tabIndex={card ? -1 : 0}
          onFocus={() => follow(card)}
          onTurn={() => latestOnTurn.current(card)}
        />
      );
      drawn[card] = { name, element };
    }
    return drawn[card].element;
  }

  const places = useMemo(
    () => (
      <div hidden>
        {layout.places.map(({ row, column }, card) => (
          <span id={`${id}-${card}`}>{t`row ${row}, column ${column}`}</span>
        ))}
      </div>
    ),
    [layout, language.value],
  );

  return (
    <>
      {looks.map(draw)}
      {places}
    </>
  );
}
