import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import './stars.css';

/** Sized by the font. `testId` is for the stars of the game on the table. */
export function Stars({ count, testId }: { count: number; testId?: string }): VNode {
  return (
    <span class="stars" role="img" aria-label={t`${{ stars: count }} of 5 stars`} data-testid={testId}>
      {[1, 2, 3, 4, 5].map((star) => (
        <i key={star} class={star <= count ? 'lit' : undefined} />
      ))}
    </span>
  );
}
