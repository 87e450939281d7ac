import { plural, t } from '@lingui/core/macro';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import { MOST_SEATS } from '../../games/game.ts';

export function setsText(sets: number, pages: number): string {
  const seats = MOST_SEATS;
  return t`${plural(sets, { one: `# set for up to ${seats} players`, other: `# sets for up to ${seats} players each` })}: ${plural(pages, { one: '# page', other: '# pages' })}.`;
}

export function pencilText(players: number, pages: number): string {
  return t`${plural(players, { one: '# card', other: '# cards' })} and a worksheet: ${plural(pages, { one: '# page', other: '# pages' })}.`;
}

export function cardsText(players: number, pages: number): string {
  return t`${plural(players, { one: '# card', other: '# cards' })}: ${plural(pages, { one: '# page', other: '# pages' })}.`;
}

interface SummaryProps {
  /** Nothing while there is nothing to print. */
  text: string | undefined;
  isReady: boolean;
  needsThickPaper?: boolean;
  onPrint?(): Promise<void>;
}

/** What will come out of the printer, and the button that starts it. */
export function Summary({ text, isReady, needsThickPaper, onPrint }: SummaryProps): VNode {
  function start(): void {
    void onPrint?.();
    print();
  }

  return (
    <div class="print-start panel">
      <div>
        <p class="row-title" role="status">
          {text}
        </p>
        {needsThickPaper && (
          <small class="soft">{t`Print on one side of thick paper, so that nothing shows through.`}</small>
        )}
      </div>
      <button type="button" class="button honey big" disabled={!isReady} onClick={start}>
        <img src={printer} alt="" />
        {t({ message: 'Print', comment: 'A button' })}
      </button>
    </div>
  );
}
