import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { CardLook } from '../../ui/Card.tsx';
import type { BoardProps, Company } from '../kit.ts';
import { faceShown } from './faces.tsx';
import type { Move } from './table.ts';
import { type MemoryView, seenTwins } from './view.ts';

/** How a game shows a card that is not face down. `shows` ends its name, as in "Card 5, fox". */
export type Appearance = (
  view: MemoryView,
  card: number,
  company: Company,
) => Pick<CardLook, 'state' | 'badge'> & { shows: string };

/** `card` counts from 0, and the name from 1. */
export function cardName(card: number, shows: string): string {
  const number = card + 1;
  return t`Card ${number}, ${shows}`;
}

/** How each card looks just now, and the latest move if it is still to be acted out. */
export function useLooks(props: BoardProps<MemoryView>, appearance: Appearance): { looks: CardLook[]; latest?: Move } {
  const { view, seats, faces, paused } = props;
  const [movesBefore] = useState(view.moves.length);
  const [isFresh] = useState(!view.shown.length);
  const shown = new Set(view.shown.map(({ card }) => card));
  // A move from before a reload is not acted out again.
  const latest = view.moves.length > movesBefore ? view.moves.at(-1) : undefined;
  const hinted = seats[view.turn]!.helped && !paused ? seenTwins(view) : [];
  const faceDown = t`face down`;

  function effectOn(card: number): CardLook['effect'] {
    if (hinted.includes(card)) return 'hint';
    if (!shown.has(card)) return isFresh ? 'dealt' : undefined;
    if (!latest?.cards.includes(card)) return undefined;
    if (latest.end === 'match') return 'pop';
    if (view.phase === 'hold') return 'shake';
    return view.cards[card]!.place === 'down' ? 'closing' : undefined;
  }

  const looks = view.cards.map(({ place }, card): CardLook => {
    const effect = effectOn(card);
    if (place === 'down') return { label: cardName(card, faceDown), state: 'down', effect };
    const { shows, ...look } = appearance(view, card, props);
    const isPicked = view.isOpen ? place === 'open' && view.phase === 'pick' : undefined;
    return { ...look, label: cardName(card, shows), face: faceShown(faces, view, card), effect, isPicked };
  });
  return { looks, latest };
}
