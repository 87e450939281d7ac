import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { type Face, isPhoto } from '../pictures/pictures.ts';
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

/** Only the sides move, never the card itself, so that it is always where the finger expects it. */
export function Card({ look, style, describedBy, tabIndex, onTurn, onFocus }: CardProps): VNode {
  const { label, state, face, badge, effect } = look;
  const shared = { class: `card ${state} ${effect ?? ''}`, 'aria-label': label };
  // Each frame costs by the elements on the table, so a side is there only while it can be seen.
  const hasFace = state === 'up' || state === 'matched' || effect === 'pop' || effect === 'closing';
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
