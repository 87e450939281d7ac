import type { ComponentChildren, VNode } from 'preact';
import type { Face } from '../../pictures/pictures.ts';
import { CardFace } from '../../ui/CardFace.tsx';
import './entry-cards.css';

/** An entry's two cards, side by side. */
export function Sides({ of: face }: { of: Face }): VNode {
  return (
    <>
      {[face, face.twin ?? face].map((side) => (
        <span class="side" data-testid="side">
          <CardFace face={side} isNamed />
        </span>
      ))}
    </>
  );
}

interface EntryCardsProps {
  label: string;
  faces: Face[];
  /** What stands for an entry in place of its bare `Sides`. */
  children?(face: Face, place: number): ComponentChildren;
}

/** A deck laid out on the felt. */
export function EntryCards({ label, faces, children }: EntryCardsProps): VNode {
  return (
    <ul class="entry-cards" aria-label={label} tabIndex={0}>
      {faces.map((face, place) => (
        <li data-testid="entry">{children ? children(face, place) : <Sides of={face} />}</li>
      ))}
    </ul>
  );
}
