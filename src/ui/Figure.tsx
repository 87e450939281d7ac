import type { VNode } from 'preact';
import './figure.css';

interface FigureProps {
  value: string | number;
  label: string;
  testId?: string;
}

/**
 * A number over its label. Fredoka has no tabular figures, so each digit gets a box of the same width.
 * The keys make a new number replace the old one whole, so that it neither shifts nor mixes with a translated one.
 */
export function Figure({ value, label, testId }: FigureProps): VNode {
  return (
    <div class="figure">
      {/* A screen reader would read the boxes one by one, so it gets the number whole. */}
      <b data-testid={testId} aria-hidden="true" translate={false}>
        <bdi key={value} dir="ltr">
          {[...String(value)].map((sign) => (/\d/.test(sign) ? <span>{sign}</span> : sign))}
        </bdi>
      </b>
      <i class="unseen" data-says={value} />
      <small key={label}>{label}</small>
    </div>
  );
}
