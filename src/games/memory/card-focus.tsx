import { useLayoutEffect } from 'preact/hooks';
import { type Layout, neighbour } from './grid.ts';

const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const allCards = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('button.card')];

/** Gives the focus to the card that had it last. */
export function focusCards(): void {
  document.querySelector<HTMLElement>('.card[tabindex="0"]')?.focus();
}

/** Makes the card with the focus the table's one stop for the Tab key. */
export function followFocus(): void {
  for (const card of allCards()) card.tabIndex = card === document.activeElement ? 0 : -1;
}

/** The arrows go from card to card, and from anywhere else back to the cards. */
export function useArrows(layout: Layout): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.metaKey || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      const card = allCards().indexOf(event.target as HTMLElement);
      if (card < 0) focusCards();
      else allCards()[neighbour(layout, card, ...arrow)]!.focus();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [layout]);
}
