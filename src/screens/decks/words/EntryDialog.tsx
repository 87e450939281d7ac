import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { entryFault } from '../../../decks/editing.ts';
import type { DeckEntry } from '../../../decks/deck.ts';
import { tidy } from '../../../decks/entry.ts';
import { newPhoto, withOriginals } from '../../../decks/photos.ts';
import { shrinkPhoto } from '../../../device/photo-file.ts';
import type { Entry } from '../../../storage/formats.ts';
import type { Media } from '../../../storage/media.ts';
import { photoOf, wordsOf } from '../../../storage/sides.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { passOn } from '../../passing-files.ts';
import { usePicking } from '../../parts/use-picking.ts';
import { firstName } from '../photos/photo-name.ts';
import { noRoomText, photoProblem } from '../../deck-parts/photo-problem.ts';
import { noRoomForSounds } from '../../deck-parts/sound-problem.ts';
import { isTakingSound } from '../sounds/use-recorder.ts';
import { reasonText } from './refusals.ts';
import { draftOf, type SideDraft, sideOfDraft, withPhoto } from './side-draft.ts';
import { SideField } from './SideField.tsx';

interface EntryDialogProps {
  entry: DeckEntry;
  /** The rest of its deck. */
  others: Entry[];
  /** Fails if there is no room for the media. */
  onKeep(entry: DeckEntry, media: Media[]): Promise<void>;
  /** Absent for a new entry. */
  onRemove?(name: string): void;
  onClose(): void;
}

export function EntryDialog({ entry, others, onKeep, onRemove, onClose }: EntryDialogProps): VNode {
  const [drafts, setDrafts] = useState(() => entry.sides.map((side) => draftOf(entry, side)));
  const [typedNote, setTypedNote] = useState(entry.note ?? '');
  const [problem, setProblem] = useState<string>();
  const picking = usePicking(keep);

  function change(side: number, next: (draft: SideDraft) => SideDraft): void {
    setDrafts((before) => before.with(side, next(before[side]!)));
    setProblem(undefined);
  }

  async function addPhoto(side: number, file: File): Promise<boolean> {
    if (await passOn(file)) return false;
    const shrunk = await shrinkPhoto(file);
    if ('refusal' in shrunk) {
      setProblem(photoProblem(shrunk.refusal, file.name));
      return false;
    }
    const [photo, sides] = [newPhoto(shrunk), others.flatMap((other) => other.sides)];
    const same = sides.find((other) => photoOf(other) === photo.id);
    const names = [...sides.map(wordsOf), ...drafts.map(({ text }) => text)];
    change(side, (draft) => withPhoto(draft, photo, same ? wordsOf(same) : firstName(file.name, names)));
    return true;
  }

  function keep(): void {
    const changed = { ...entry, sides: drafts.map(sideOfDraft) as Entry['sides'], note: tidy(typedNote) || undefined };
    const fault = entryFault(changed, others);
    if (fault) return setProblem(reasonText(fault));
    const photos = drafts.flatMap(({ photo }) => photo ?? []);
    const takes = drafts.flatMap(({ take }) => take ?? []);
    const media = [...photos.flatMap((photo) => photo.media), ...takes];
    onKeep(withOriginals(changed, photos), media).catch(() =>
      setProblem(takes.length ? noRoomForSounds() : noRoomText()),
    );
  }

  return (
    <Dialog title={onRemove ? t`Change the pair` : t`Add a pair`} class="entry-dialog" hasCloseButton onClose={onClose}>
      <form class="deck-column" onSubmit={(event) => (event.preventDefault(), picking.save())}>
        {([0, 1] as const).map((side) => (
          <SideField
            side={side}
            draft={drafts[side]!}
            onChange={(draft) => change(side, () => draft)}
            onFile={(file) => picking.pick(() => addPhoto(side, file))}
            onAdjusted={(photo) => change(side, (draft) => withPhoto(draft, photo))}
          />
        ))}
        <label class="labelled">
          <b>{t({ message: 'Note', comment: 'A reading or an example that is shown with a pair’s answer' })}</b>
          <input
            class="field"
            dir="auto"
            autocomplete="off"
            autocapitalize="off"
            value={typedNote}
            onInput={({ currentTarget }) => (setTypedNote(currentTarget.value), setProblem(undefined))}
          />
        </label>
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
          <button class="button honey" aria-busy={picking.isWaiting} disabled={isTakingSound.value}>{t`Save`}</button>
        </div>
      </form>
    </Dialog>
  );
}
