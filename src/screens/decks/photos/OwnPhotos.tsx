import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { distinctName } from '../../../decks/distinct-name.ts';
import { holdUpdates } from '../../../device/offline.ts';
import type { Game } from '../../../games/kit.ts';
import { newId } from '../../../storage/ids.ts';
import { setting } from '../../../storage/settings.ts';
import { decks } from '../../../storage/shelves.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { photoDeckOptions } from '../options.tsx';
import { type Draft, Intake } from './intake.ts';
import { PhotoEditor } from './PhotoEditor.tsx';
import './photos.css';

/** It is stored with its first change, so that looking around leaves no empty deck behind. */
function newDeck(): Draft {
  const names = decks.all.map(({ name }) => name);
  return { id: newId(), name: distinctName(t`My photos`, names), photos: [], filler: 'animals' };
}

const firstShown = (): Draft => decks.get(setting('deck')) ?? decks.all[0] ?? newDeck();

interface OwnPhotosProps {
  /** The id of the deck to begin with. */
  wanted: string | null;
  /** The games that use a deck. */
  games: Game[];
}

export function OwnPhotos({ wanted, games }: OwnPhotosProps): VNode {
  const [opened, setOpened] = useState(() => decks.get(wanted) ?? firstShown());
  const intake = useMemo(() => new Intake(opened), [opened.id]);
  // For the whole visit, since the device's picker hides the page while somebody chooses.
  useLayoutEffect(holdUpdates, []);
  const stored = decks.get(opened.id);

  function showAnother(): void {
    setOpened(firstShown());
    // Once the dialog has gone, and with it the button that it would give the focus back to.
    requestAnimationFrame(() => document.querySelector('h1')?.focus());
  }

  return (
    <>
      <fieldset disabled={!!intake.progress.value}>
        <Choice
          title={t`Your decks`}
          hideTitle
          look="pills"
          options={[...photoDeckOptions(), ...(stored ? [] : [{ value: opened.id, label: opened.name }])]}
          value={opened.id}
          onChange={(id) => setOpened(decks.get(id)!)}
        >
          <button type="button" class="option" onClick={() => setOpened(newDeck())}>
            <Icon name="plus" />
            {t`New deck`}
          </button>
        </Choice>
      </fieldset>
      <PhotoEditor
        key={opened.id}
        deck={stored ?? { ...opened, photos: [] }}
        intake={intake}
        games={games}
        onDeleted={showAnother}
      />
    </>
  );
}
