import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Deck } from '../../../decks/deck.ts';
import { languagesOf } from '../../../decks/editing.ts';
import { sideName } from '../../../decks/faces.ts';
import { writeList, writePlainList } from '../../../decks/lists/write.ts';
import { handOver } from '../../../device/files.ts';
import { guard } from '../../lock/guard.tsx';

/** A picture is written as its name. */
export function ExportList({ deck: { name, entries } }: { deck: Deck }): VNode {
  function save(isPlain: boolean): void {
    const rows = entries.map(({ sides: [one, other], note }) => [sideName(one), sideName(other), note] as const);
    const list = isPlain ? writePlainList(rows) : writeList(name, rows, languagesOf(entries));
    void handOver(new File([list], `${name}${isPlain ? ' (Quizlet)' : ''}.txt`, { type: 'text/plain' }));
  }

  return (
    <>
      <button type="button" class="button" onClick={() => guard(() => save(false))}>
        {t`Export list`}
      </button>
      <button type="button" class="button" onClick={() => guard(() => save(true))}>
        {t`Export for Quizlet`}
      </button>
    </>
  );
}
