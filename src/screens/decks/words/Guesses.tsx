import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Layout, TableChoices } from '../../../decks/lists/layout.ts';
import type { Choices, List } from '../../../decks/lists/read.ts';
import { isolated } from '../../../language/texts.ts';
import { Switch } from '../../../ui/Choice.tsx';
import { shortName, withTableChoice } from './ReadingChoices.tsx';

const namesText = (names: string[]): string => [...new Set(names)].map((name) => isolated(shortName(name))).join(' · ');

function remarksOn({ kind, layouts, lacksMedia }: List): string[] {
  const unused = layouts.flatMap(({ offered }) => offered.filter(({ isUsed }) => !isUsed));
  const columns = namesText(unused.map(({ name }) => name));
  return [
    columns && t`Columns that are not used: ${columns}`,
    kind === 'anki' && t`Anki’s own review history is not brought.`,
    lacksMedia &&
      (kind === 'anki'
        ? t`Some pictures or sounds are missing or cannot be read.`
        : t`The pictures and sounds are missing from a text export. Use Anki’s package (.apkg) to bring them.`),
  ].filter((remark): remark is string => !!remark);
}

interface GuessesProps {
  list: List;
  choices: Choices;
  onChange(choices: Choices): void;
}

/** Says what else was guessed. Each switch stands for all of the list's tables. */
export function Guesses({ list, choices, onChange }: GuessesProps): VNode {
  const { layouts } = list;

  function switchFor(
    key: keyof Layout & Exclude<keyof TableChoices, 'columns'>,
    label: string,
    hint?: string,
  ): VNode | false {
    const tables = [...layouts.keys()].filter((table) => layouts[table]![key] !== undefined);
    // Beside a document's table, its other lines have no heading of their own.
    const changed = key === 'hasHeading' ? tables.filter((table) => !table || layouts[table]!.hasHeading) : tables;
    const change = (on: boolean): void =>
      onChange(changed.reduce((all, table) => withTableChoice(all, table, { [key]: on }), choices));
    const isOn = choices.tables?.[changed[0]!]?.[key] ?? tables.some((table) => layouts[table]![key]);
    return tables.length > 0 && <Switch label={label} hint={hint} on={isOn} onChange={change} />;
  }

  const heading = namesText(layouts.flatMap((layout) => layout.heading ?? []));
  return (
    <>
      {remarksOn(list).map((remark) => (
        <p class="remark">{remark}</p>
      ))}
      {switchFor('hasHeading', t`The first row is a heading`, heading)}
      {switchFor('dropsNumbering', t`Drop numbers and bullets`)}
      {switchFor('dropsMarkup', t`Turn markup into plain text`)}
    </>
  );
}
