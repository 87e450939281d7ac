import { t } from '@lingui/core/macro';
import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isPortrait } from '../../ui/media.ts';
import './cards.css';
import { type Grid, type Layout, layOut, type Place } from './grid.ts';

export const areaOf = ({ row, column }: Place): CSSProperties => ({
  gridArea: `${row}/${column}`,
  '--wave': row + column,
});

export function useLayout({ columns, rows }: Grid, cards: number): Layout {
  const isUpright = isPortrait.value;
  return useMemo(() => layOut({ columns, rows }, cards, isUpright), [columns, rows, cards, isUpright]);
}

interface CardGridProps {
  layout: Layout;
  /** Cards with words take all the room, whatever shape that gives them. */
  isWordy?: boolean;
  children: ComponentChildren;
}

/** A grid whose cards are as large as its room allows. */
export function CardGrid({ layout, isWordy, children }: CardGridProps): VNode {
  return (
    <div class="cards-room">
      <div
        class={isWordy ? 'cards wordy' : 'cards'}
        role="group"
        aria-label={t`Cards`}
        style={{ '--columns': layout.columns, '--rows': layout.rows }}
      >
        {children}
        {layout.spare && <i class="spare paw" style={areaOf(layout.spare)} />}
      </div>
    </div>
  );
}
