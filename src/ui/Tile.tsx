import type { ComponentChildren, VNode } from 'preact';
import './tile.css';

/** A card that is only a picture, for covers and lessons: face up with a `picture`, else face down. Sized by the font. */
export function Tile({ picture, children }: { picture?: string; children?: ComponentChildren }): VNode {
  return (
    <span class={picture ? 'tile' : 'tile card-back'}>
      {picture && <img src={picture} alt="" />}
      {children}
    </span>
  );
}

/** Tiles spread like a hand of cards. */
export function Fan({ children }: { children: ComponentChildren }): VNode {
  return <span class="fan">{children}</span>;
}
