import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { List, Reading } from '../../../decks/lists/read.ts';
import { type Separator, SEPARATORS } from '../../../decks/lists/separators.ts';
import { Switch } from '../../../ui/Choice.tsx';
import { Select } from '../Select.tsx';

function separatorName(separator: Separator): string {
  const names: Partial<Record<Separator, string>> = {
    '\t': t({ message: 'Tab', comment: 'The tabulator character' }),
    ';': t`Semicolon`,
    ',': t`Comma`,
  };
  return names[separator] ?? `a${separator}b`;
}

/** What was guessed about a list, for putting it right. */
export function ReadingChoices({ list, onChange }: { list: List; onChange(part: Partial<Reading>): void }): VNode {
  const columns = list.offered.map(({ column, name }) => ({ value: column, label: name.slice(0, 40) }));

  function chooseColumn(side: number, column: number): void {
    // Taking the other side's column swaps the two.
    const others =
      list.columns.includes(column) && list.columns[side] !== column ? list.columns.toReversed() : list.columns;
    onChange({ columns: others.with(side, column) as Reading['columns'] });
  }

  return (
    <>
      {columns.length > 2 && (
        <div class="field-pairs">
          {[t`First side`, t`Second side`].map((title, side) => (
            <Select
              title={title}
              options={columns}
              value={list.columns[side]!}
              onChange={(to) => chooseColumn(side, to)}
            />
          ))}
        </div>
      )}
      <Select
        title={t({ message: 'Separator', comment: 'The sign between the two sides in each row of a list' })}
        options={[...new Set([...SEPARATORS, list.separator])].map((value) => ({ value, label: separatorName(value) }))}
        value={list.separator}
        onChange={(separator) => onChange({ separator, columns: undefined })}
      />
      <Switch
        label={t`The first row is a heading`}
        on={list.hasHeading}
        onChange={(hasHeading) => onChange({ hasHeading })}
      />
    </>
  );
}
