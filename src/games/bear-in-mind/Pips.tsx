import type { VNode } from 'preact';
import { range } from '../lists.ts';
import './bear.css';

/** The size of a card's group, hollow for the cards that have been taken. */
export function Pips({ size, left = size }: { size: number; left?: number }): VNode {
  return (
    <span class="pips">
      {range(size).map((pip) => (
        <i class={pip < left ? undefined : 'hollow'} />
      ))}
    </span>
  );
}
