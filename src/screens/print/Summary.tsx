import { plural, t } from '@lingui/core/macro';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import { MOST_SEATS } from '../../games/game.ts';

interface SummaryProps {
  /** Nothing while there is nothing to print. */
  pages: number | undefined;
  /** Nothing if what was typed makes no sense. */
  players: number | undefined;
  sets: number;
  isPencil: boolean;
}

function summaryText({ pages = 0, players = 1, sets, isPencil }: SummaryProps): string {
  const seats = MOST_SEATS;
  return isPencil
    ? t`${plural(players, { one: '# card', other: '# cards' })} and a worksheet: ${plural(pages, { one: '# page', other: '# pages' })}.`
    : t`${plural(sets, { one: `# set for up to ${seats} players`, other: `# sets for up to ${seats} players each` })}: ${plural(pages, { one: '# page', other: '# pages' })}.`;
}

/** What will come out of the printer, and the button that starts it. */
export function Summary(props: SummaryProps): VNode {
  const { pages, players, isPencil } = props;
  return (
    <div class="print-start panel">
      <div>
        <p class="row-title" role="status">
          {pages && summaryText(props)}
        </p>
        {!isPencil && <small class="soft">{t`Print on one side of thick paper, so that nothing shows through.`}</small>}
      </div>
      <button type="button" class="button honey big" disabled={!pages || !players} onClick={() => print()}>
        <img src={printer} alt="" />
        {t({ message: 'Print', comment: 'A button' })}
      </button>
    </div>
  );
}
