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
  effect?: 'pop' | 'shake' | 'hint' | 'marked';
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
  const shared = { class: `card ${state} ${effect ?? ''}`, style, 'aria-label': label };
  const sides = (
    <span class="sides">
      <span class="back card-back calm" />
      <span class="face calm">
        {face && <img src={face.url} alt="" class={isPhoto(face) ? 'photo' : undefined} draggable={false} />}
        {badge}
      </span>
    </span>
  );
  if (!onTurn) {
    return (
      <div role="img" {...shared}>
        {sides}
      </div>
    );
  }
  return (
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
  );
}
