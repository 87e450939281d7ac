import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { entryFault } from '../../../decks/editing.ts';
import { type Picture, shrinkPhoto } from '../../../device/photo-file.ts';
import type { Entry, Photo } from '../../../storage/formats.ts';
import { readPhotos } from '../../../storage/photos.ts';
import type { Unstamped } from '../../../storage/shelf.ts';
import { photosIn } from '../../../storage/word-decks.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { firstName } from '../photos/photo-name.ts';
import { photoProblem } from '../photos/photo-problem.ts';
import { reasonText } from './refusals.ts';
import { draftOf, type SideDraft, sideOfDraft, withPhoto } from './side-draft.ts';
import { SideField } from './SideField.tsx';

interface EntryDialogProps {
  entry: Entry;
  /** The rest of its deck. */
  others: Entry[];
  onKeep(entry: Entry, newPhotos: Unstamped<Photo>[]): void;
  /** Absent for a new entry. */
  onRemove?(name: string): void;
  onClose(): void;
}

function EntryForm({
  entry,
  others,
  stored,
  onKeep,
  onRemove,
  onClose,
}: EntryDialogProps & { stored: Photo[] }): VNode {
  const [drafts, setDrafts] = useState(() => entry.sides.map((side) => draftOf(side, stored)));
  const [problem, setProblem] = useState<string>();
  const known = [...stored, ...drafts.flatMap(({ photo }) => photo ?? [])];

  function change(side: number, next: (draft: SideDraft) => SideDraft): void {
    setDrafts((before) => before.with(side, next(before[side]!)));
    setProblem(undefined);
  }

  function setPhoto(side: number, picture: Picture, name: string): void {
    change(side, (draft) => withPhoto(draft, picture, name, known));
  }

  async function addPhoto(side: number, file: File): Promise<void> {
    const shrunk = await shrinkPhoto(file);
    if ('refusal' in shrunk) return setProblem(photoProblem(shrunk.refusal, file.name));
    const names = known.map(({ name }) => name);
    setPhoto(side, shrunk, firstName(file.name, names));
  }

  function keep(event: Event): void {
    event.preventDefault();
    const changed = { ...entry, sides: drafts.map(sideOfDraft) as Entry['sides'] };
    const fault = entryFault(changed, others);
    if (fault) return setProblem(reasonText(fault));
    onKeep(
      changed,
      [...new Set(known.slice(stored.length))].filter((photo) => !stored.includes(photo as Photo)),
    );
  }

  return (
    <Dialog title={onRemove ? t`Change the pair` : t`Add a pair`} class="entry-dialog" hasCloseButton onClose={onClose}>
      <form class="deck-column" onSubmit={keep}>
        {([0, 1] as const).map((side) => (
          <SideField
            side={side}
            draft={drafts[side]!}
            onChange={(draft) => change(side, () => draft)}
            onFile={(file) => void addPhoto(side, file)}
            onAdjusted={(picture) => setPhoto(side, picture, drafts[side]!.photo!.name)}
          />
        ))}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <div class="buttons">
          {onRemove && (
            <button type="button" class="button" onClick={() => onRemove(drafts.map(({ text }) => text).join(' – '))}>
              <Icon name="bin" />
              {t`Remove`}
            </button>
          )}
          <button class="button honey">{t`Save`}</button>
        </div>
      </form>
    </Dialog>
  );
}

export function EntryDialog(props: EntryDialogProps): VNode | null {
  const ids = photosIn([props.entry, ...props.others]);
  const stored = useLoaded(() => readPhotos(ids), []);
  return stored ? <EntryForm {...props} stored={stored.filter((photo) => !!photo)} /> : null;
}
