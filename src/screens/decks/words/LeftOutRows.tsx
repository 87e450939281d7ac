import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { LeftOut } from '../../../decks/lists/entries.ts';
import { Pager, usePaging } from '../../deck-parts/Pager.tsx';
import { reasonText } from './refusals.ts';

const LONGEST_QUOTE = 60;
const PAGE = 100;

function LeftOutRow({ row, text, reason }: LeftOut): VNode {
  return (
    <li data-testid="left-out">
      <b>{t`Row ${row}`}</b>{' '}
      <bdi translate={false}>{text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}</bdi>{' '}
      <span class="soft">{reasonText(reason)}</span>
    </li>
  );
}

export function LeftOutRows({ rows }: { rows: LeftOut[] }): VNode {
  const paging = usePaging(rows.length, PAGE);
  return (
    <section class="skipped left-out" aria-label={t`Left out`} tabIndex={0}>
      <b>{t({ message: 'Left out', comment: 'Heads the rows of a list, or the photos, that were not added' })}</b>
      <Pager {...paging} />
      <ul>
        {rows.slice(paging.start, paging.end).map((one) => (
          <LeftOutRow {...one} />
        ))}
      </ul>
    </section>
  );
}
