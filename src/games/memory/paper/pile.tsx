import type { ComponentChildren } from 'preact';
import { type Face, sideOf } from '../../../pictures/pictures.ts';
import { CardFace } from '../../../ui/CardFace.tsx';
import type { Pile } from '../../kit.ts';
import { sidesInTurn } from '../table.ts';
import './pile.css';

const SIDE = 45;

/** Square cards: as many of each group as its size. */
export function pileOfGroups(
  groupSizes: readonly number[],
  faces: readonly Face[],
  badge?: (groupSize: number) => ComponentChildren,
): Pile {
  const cards = groupSizes.flatMap((size, group) =>
    sidesInTurn(size).map((side) => (
      <span class="paper-face">
        <CardFace face={sideOf(faces[group]!, side)} isNamed>
          {badge?.(size)}
        </CardFace>
      </span>
    )),
  );
  return { width: SIDE, height: SIDE, cards };
}
