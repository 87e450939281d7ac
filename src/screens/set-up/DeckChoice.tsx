import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { setting } from '../../storage/settings.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { DeckOption } from '../deck-parts/options.tsx';
import { fewDecks } from './few.ts';

interface DeckChoiceProps {
  decks: DeckOption[];
  chosen: string;
  onChange(id: string): void;
  /** Without it, all are shown. */
  onMore?(): void;
}

export function DeckChoice({ decks, chosen, onChange, onMore }: DeckChoiceProps): VNode {
  const ids = decks.map(({ value }) => value);
  // They stay where they are while somebody chooses among them.
  const [first] = useState(() => fewDecks(ids, chosen, setting('recentDecks')));
  const few = first.includes(chosen) ? first : fewDecks(ids, chosen, first);
  const shown = onMore ? decks.filter(({ value }) => few.includes(value)) : decks;

  function showAll({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.parentElement!.querySelector<HTMLElement>(':checked')?.focus();
    onMore!();
  }

  return (
    <Choice title={t`Deck`} look="pills" options={shown} value={chosen} onChange={onChange}>
      {onMore ? (
        <button type="button" class="option" onClick={showAll}>
          <Icon name="shelf" />
          {t`More decks`}
        </button>
      ) : (
        <>
          <a class="option" href="#/decks?at=photos">
            <Icon name="plus" />
            {t`Own photos`}
          </a>
          <a class="option" href="#/decks">
            <Icon name="shelf" />
            {t`All decks`}
          </a>
        </>
      )}
    </Choice>
  );
}
