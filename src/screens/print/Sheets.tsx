import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import { range } from '../../games/lists.ts';
import { CardGrid } from './CardGrid.tsx';
import type { CardPage } from './pages.ts';
import { RulesSheet } from './RulesSheet.tsx';
import './sheets.css';

export const FORMATS = ['A4', 'Letter'] as const;
export type Format = (typeof FORMATS)[number];

/** All that one table needs. */
export interface Printout {
  game: Game;
  rules: string[];
  credit: string;
  pages: CardPage[];
}

interface SheetProps {
  heading: (string | undefined)[];
  /** A further set looks like the first, so it is only on paper. */
  isCopy: boolean;
  children: ComponentChildren;
}

function Sheet({ heading, isCopy, children }: SheetProps): VNode {
  return (
    <div class={isCopy ? 'leaf copy' : 'leaf'}>
      <div class="sheet">
        <p>{['Card Den', ...heading].filter(Boolean).join(' · ')}</p>
        {children}
      </div>
    </div>
  );
}

/** The pages: small on the screen, and all that is left of it on paper. */
export function Sheets({ printout, sets, format }: { printout: Printout; sets: number; format: Format }): VNode {
  return (
    <section class={`sheets ${format.toLowerCase()}`} aria-label={t`Preview`}>
      {range(sets).map((index) => {
        const set = sets > 1 ? index + 1 : undefined;
        const setName = set ? t({ message: `Set ${{ number: set }}`, comment: 'One set of printed cards' }) : undefined;
        return (
          <>
            {printout.pages.map((page) => (
              <Sheet heading={[printout.game.name(), setName, t`Cut along the lines.`]} isCopy={index > 0}>
                <CardGrid page={page} set={set} />
              </Sheet>
            ))}
            <Sheet heading={[setName]} isCopy={index > 0}>
              <RulesSheet {...printout} />
            </Sheet>
          </>
        );
      })}
    </section>
  );
}
