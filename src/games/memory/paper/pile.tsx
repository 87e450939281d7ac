import type { ComponentChildren } from 'preact';
import { type Face, isPhoto } from '../../../pictures/pictures.ts';
import type { Pile } from '../../kit.ts';
import { range } from '../../lists.ts';
import './pile.css';

const SIDE = 45;

/** Square cards: each face as often as its group's size. */
export function pileOfGroups(
  groupSizes: readonly number[],
  faces: readonly Face[],
  badge?: (groupSize: number) => ComponentChildren,
): Pile {
  const cards = groupSizes.flatMap((size, group) => {
    const face = faces[group]!;
    return range(size).map(() => (
      <span class="paper-face">
        <img src={face.url} alt={face.name} class={isPhoto(face) ? 'photo' : undefined} />
        {badge?.(size)}
      </span>
    ));
  });
  return { width: SIDE, height: SIDE, cards };
}
