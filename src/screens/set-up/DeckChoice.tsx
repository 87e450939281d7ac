import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Choice } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { DeckOption } from '../decks/options.tsx';

interface DeckChoiceProps {
  decks: DeckOption[];
  chosen: string;
  onChange(id: string): void;
}

export function DeckChoice({ decks, chosen, onChange }: DeckChoiceProps): VNode {
  return (
    <Choice title={t`Pictures`} look="pills" options={decks} value={chosen} onChange={onChange}>
      <a class="option" href="#/decks?at=photos">
        <Icon name="plus" />
        {t`Own photos`}
      </a>
      <a class="option" href="#/decks">
        <Icon name="plus" />
        {t({ message: 'Words', comment: 'Leads to the decks of words' })}
      </a>
    </Choice>
  );
}
