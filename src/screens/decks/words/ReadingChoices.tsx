import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Columns } from '../../../decks/lists/columns.ts';
import type { Layout, TableChoices } from '../../../decks/lists/layout.ts';
import type { Choices, List } from '../../../decks/lists/read.ts';
import { Select } from '../../parts/Select.tsx';
import { ReadingQuestion, SeparatorChoice } from './SeparatorChoice.tsx';

export const shortName = (name: string): string => (name.length > 40 ? `${name.slice(0, 40)}…` : name);

export function withTableChoice(choices: Choices, table: number, part: TableChoices): Choices {
  return { ...choices, tables: { ...choices.tables, [table]: { ...choices.tables?.[table], ...part } } };
}

interface ColumnChoicesProps {
  layout: Layout;
  isSwapped: boolean;
  onChange(columns: Columns): void;
}

function ColumnChoices({ layout: { offered, columns }, isSwapped, onChange }: ColumnChoicesProps): VNode {
  const { sides, note } = columns;
  const options = offered.map(({ place, name }) => ({ value: place, label: shortName(name), isTyped: true }));
  const none = t({ message: 'None', context: 'list', comment: 'No separator, or no column for notes' });

  // A column that is taken from another use changes places with this one.
  function choose(side: number, column: number): void {
    const others = sides.map((place) => (place === column ? sides[side]! : place));
    onChange({ sides: others.with(side, column) as Columns['sides'], note: note === column ? sides[side] : note });
  }

  return (
    <>
      {[t`First side`, t`Second side`].map((title, shown) => {
        const side = isSwapped ? 1 - shown : shown;
        return <Select title={title} options={options} value={sides[side]!} onChange={(to) => choose(side, to)} />;
      })}
      {offered.length > 2 && (
        <Select
          title={t({ message: 'Note', comment: 'A reading or an example that is shown with a pair’s answer' })}
          options={[{ value: undefined, label: none }, ...options.filter(({ value }) => !sides.includes(value))]}
          value={note}
          onChange={(to) => onChange({ sides, note: to })}
        />
      )}
    </>
  );
}

interface ReadingChoicesProps {
  list: List;
  choices: Choices;
  isSwapped: boolean;
  onChange(choices: Choices): void;
}

/** The guesses that decide what is on the cards, for putting them right. */
export function ReadingChoices({ list, choices, isSwapped, onChange }: ReadingChoicesProps): VNode {
  const { kind, parts, separator, question, layouts } = list;
  const tables = [...layouts.entries()].filter(([, { offered }]) => offered.length > 1);
  const chooseSeparator = (to: string): void => onChange({ part: choices.part, separator: to });
  const columnsOf = ([table, layout]: [number, Layout]): VNode => (
    <ColumnChoices
      {...{ layout, isSwapped }}
      onChange={(columns) => onChange(withTableChoice(choices, table, { columns }))}
    />
  );

  return (
    <div class="section panel reading-choices">
      {parts.length > 1 && (
        <Select
          title={kind === 'anki' ? t`Anki deck` : t({ message: 'Sheet', comment: 'One of a spreadsheet’s tabs' })}
          options={parts.map((name, value) => ({
            value,
            label: name.replaceAll('::', ' › ') || t`All decks`,
            isTyped: !!name,
          }))}
          value={choices.part ?? 0}
          onChange={(part) => onChange({ part })}
        />
      )}
      {question && <ReadingQuestion question={question} onChange={chooseSeparator} />}
      <div class="field-pairs">
        {tables.length === 1 && columnsOf(tables[0]!)}
        {separator !== undefined && <SeparatorChoice separator={separator} onChange={chooseSeparator} />}
      </div>
      {tables.length > 1 &&
        tables.map((table) => (
          <fieldset>
            <legend class="soft" translate={false}>
              {table[1].name ?? shortName(table[1].offered.map(({ name }) => name).join(' · '))}
            </legend>
            <div class="field-pairs">{columnsOf(table)}</div>
          </fieldset>
        ))}
    </div>
  );
}
