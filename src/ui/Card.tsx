import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Face, isPhoto } from '../pictures/pictures.ts';
import { afterPaint } from './after-paint.ts';
import './card.css';
import { onTap } from './taps.ts';
import './tile.css';

export interface CardLook {
  label: string;
  /** `matched` stays on the table face up; `gone` leaves a dent. */
  state: 'down' | 'up' | 'matched' | 'gone';
  face?: Face;
  /** Drawn over the face. */
  badge?: ComponentChildren;
  effect?: 'dealt' | 'pop' | 'shake' | 'closing' | 'hint' | 'marked';
}

interface CardProps {
  look: CardLook;
  style: CSSProperties;
  describedBy?: string;
  tabIndex?: number;
  /** Without it, the card is only a picture. */
  onTurn?(): void;
  onFocus?(): void;
}

/**
 * Only the sides move, never the card itself, so that it is always where the finger expects it.
 * The frame that answers a finger has the card's new name and its back closing. The rest is drawn a frame later,
 * as are the pictures of a table that opens with cards face up.
 */
export function Card({ look, style, describedBy, tabIndex, onTurn, onFocus }: CardProps): VNode {
  const [drawn, setDrawn] = useState<CardLook>(() => (look.face ? { ...look, face: undefined } : look));
  useLayoutEffect(() => void (look === drawn || afterPaint(() => setDrawn(look))), [look]);
  const { state, badge, effect } = drawn;
  const face = look.face && drawn.face;
  const isOpening = state === 'down' && look.state !== 'down';
  const shared = {
    class: `card ${isOpening ? 'opening' : `${state} ${effect ?? ''}`}`,
    'aria-label': look.label,
  };
  // Each frame costs by the elements on the table, so a side is there only while it can be seen.
  const hasFace = !isOpening && (state === 'up' || state === 'matched' || effect === 'pop' || effect === 'closing');
  const sides = (
    <>
      {(state === 'down' || state === 'up' || effect === 'pop') && <span class="back card-back" />}
      {hasFace && (
        <span class="front">
          <span class="face">
            {face && <img src={face.url} alt="" class={isPhoto(face) ? 'photo' : undefined} draggable={false} />}
            {face && badge}
          </span>
        </span>
      )}
    </>
  );
  return (
    <div class="card-cell" style={style}>
      {onTurn ? (
        <button
          type="button"
          {...shared}
          aria-describedby={describedBy}
          tabIndex={tabIndex}
          onFocus={onFocus}
          {...onTap(onTurn)}
        >
          {sides}
        </button>
      ) : (
        <div role="img" {...shared}>
          {sides}
        </div>
      )}
    </div>
  );
}
