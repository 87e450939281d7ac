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

export function useLayout(grid: Grid, cards: number): Layout {
  const isUpright = isPortrait.value;
  return useMemo(() => layOut(grid, cards, isUpright), [grid, cards, isUpright]);
}

/** A grid whose cards are as large as its room allows. */
export function CardGrid({ layout, children }: { layout: Layout; children: ComponentChildren }): VNode {
  return (
    <div class="cards-room">
      <div
        class="cards"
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
