import type { VNode } from 'preact';
import { SQUARE } from '../drawings/Quark.tsx';
import './facts.css';

/** Three lights, which add up to white where they meet. */
export function Blend(): VNode {
  return (
    <svg class="blend" viewBox={SQUARE} aria-hidden="true">
      <circle r="50" fill="#000" />
      {['#f22', '#0d2', '#14f'].map((light, turn) => (
        <g key={light} transform={`rotate(${turn * -120})`}>
          <circle cy="-14" r="30" fill={light} />
        </g>
      ))}
    </svg>
  );
}
