import type { VNode } from 'preact';
import './figure.css';

interface FigureProps {
  value: string | number;
  label: string;
  testId?: string;
}

/** A number over its label. Fredoka has no tabular figures, so each digit gets a box of the same width. */
export function Figure({ value, label, testId }: FigureProps): VNode {
  return (
    <div class="figure">
      <b data-testid={testId}>{[...String(value)].map((sign) => (/\d/.test(sign) ? <span>{sign}</span> : sign))}</b>
      <small>{label}</small>
    </div>
  );
}
