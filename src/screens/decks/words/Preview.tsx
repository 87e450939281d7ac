import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { LeftOut } from '../../../decks/lists/read.ts';
import { faceOfEntry } from '../../../decks/faces.ts';
import { countText } from '../../../decks/deck.ts';
import type { Entry } from '../../../storage/formats.ts';
import { EntryCards } from '../EntryCards.tsx';
import { reasonText } from './refusals.ts';

const LONGEST_QUOTE = 100;

function LeftOutRow({ row, text, reason }: LeftOut): VNode {
  return (
    <li data-testid="left-out">
      <b>{t`Row ${row}`}</b>{' '}
      <bdi translate={false}>{text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}</bdi>{' '}
      <span class="soft">{reasonText(reason)}</span>
    </li>
  );
}

export function Preview({ entries, leftOut }: { entries: Entry[]; leftOut: LeftOut[] }): VNode {
  const count = countText(entries.length);
  return (
    <div class="deck-column">
      {leftOut.length > 0 && (
        <section class="skipped left-out" aria-label={t`Left out`} tabIndex={0}>
          <b>{t({ message: 'Left out', comment: 'Heads the rows of a list, or the photos, that were not added' })}</b>
          <ul>
            {leftOut.map((one) => (
              <LeftOutRow {...one} />
            ))}
          </ul>
        </section>
      )}
      {entries.length ? (
        <EntryCards label={count} faces={entries.map((entry) => faceOfEntry(entry))} />
      ) : (
        <p class="empty-felt">{t`Your pairs will appear here as cards.`}</p>
      )}
    </div>
  );
}
