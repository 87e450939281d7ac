import { type Face, sideOf } from '../../pictures/pictures.ts';
import type { Speech } from '../kit.ts';
import { speechOf } from '../speech.tsx';
import type { Table } from './table.ts';
import type { MemoryView } from './view.ts';

export function faceOf(faces: readonly Face[], { groups, sides }: Table, card: number): Face {
  return sideOf(faces[groups[card]!]!, sides[card]!);
}

/** The same for a board, which knows it only of a card that is not face down. */
export function faceShown(faces: readonly Face[], { cards }: MemoryView, card: number): Face {
  const { group, side } = cards[card]!;
  return sideOf(faces[group!]!, side!);
}

/** A recording is always played. The device's voice speaks only where it was asked to. */
export const speechOnTurning = (face: Face): Speech => (face.speaks ? speechOf(face) : { recording: face.sound });

/** Whether any card has something written on it. */
export function hasWords(faces: readonly Face[]): boolean {
  return faces.some((face) =>
    [face, sideOf(face, 1)].some(({ url, showsName, listening }) => !listening && (!url || showsName)),
  );
}
