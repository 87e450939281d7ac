import { plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { fitsTable } from '../../../decks/dealing.ts';
import type { Deck } from '../../../decks/deck.ts';
import { isSoundAlone } from '../../../decks/entry.ts';
import { LONGEST_TEXT } from '../../../storage/fields.ts';

/** Says how many of a deck's entries are never dealt onto a table. */
export function OffTable({ deck: { entries } }: { deck: Deck }): VNode | null {
  const { long, heard } = useMemo(() => {
    const off = entries.filter((entry) => !fitsTable(entry));
    const heard = off.filter(({ sides }) => sides.every(isSoundAlone)).length;
    return { long: off.length - heard, heard };
  }, [entries]);
  if (!long && !heard) return null;
  const most = LONGEST_TEXT;
  return (
    <p class="soft">
      {long > 0 &&
        plural(long, {
          one: `# pair has a side of over ${most} characters: it is studied, but not dealt onto a table.`,
          other: `# pairs have a side of over ${most} characters: they are studied, but not dealt onto a table.`,
        })}{' '}
      {heard > 0 &&
        plural(heard, {
          one: '# pair is only two sounds: it is studied, but not dealt onto a table.',
          other: '# pairs are only two sounds: they are studied, but not dealt onto a table.',
        })}
    </p>
  );
}
