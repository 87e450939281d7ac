import { t } from '@lingui/core/macro';
import camera from 'picture:camera';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { saveEntries } from '../../../decks/commands.ts';
import { type Deck, type DeckEntry, picturePair } from '../../../decks/deck.ts';
import { loadPhoto, type Photo, photoOn, pictureOf, withOriginals } from '../../../decks/photos.ts';
import { wordsOf } from '../../../storage/sides.ts';
import { Icon, RoundButton } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { sayLines } from '../../say.ts';
import { NameField } from '../../parts/NameField.tsx';
import { MicrophoneIcon } from '../sounds/MicrophoneIcon.tsx';
import { recordText } from '../sounds/SoundField.tsx';
import { AdjustButton } from './AdjustButton.tsx';

interface PhotoCardProps {
  deck: Deck;
  entry: DeckEntry;
  /** Its place in the deck, from 1. */
  number: number;
  onRemove(name: string): void;
  onRecord(): void;
  onNoRoom(): void;
}

export function PhotoCard({ deck, entry, number, onRemove, onRecord, onNoRoom }: PhotoCardProps): VNode {
  const [side] = entry.sides;
  const id = useId();
  const photo = photoOn(entry, side);
  const shown = useLoaded(async () => ({ url: photo && (await loadPhoto(photo))?.image }), [photo?.id]);
  const name = wordsOf(side) || t`Photo ${number}`;

  const showing = (part: object): DeckEntry => ({ ...entry, ...picturePair(entry.id, { ...side, ...part }) });
  const rename = (next: string): void => void saveEntries({ ...deck, entries: [] }, [showing({ name: next })]);
  function recrop(next: Photo): void {
    saveEntries(deck, [withOriginals(showing({ picture: pictureOf(next) }), [next])], next.media).catch(onNoRoom);
  }

  return (
    <li class="photo-card">
      <div id={id}>{shown && <img src={shown.url ?? camera} alt={name} loading="lazy" />}</div>
      {shown?.url && <NameField label={t`Name of photo ${number}`} name={name} onName={rename} />}
      {shown?.url && <AdjustButton name={name} photo={photo!} onChange={recrop} />}
      <RoundButton icon="bin" label={t`Remove ${name}`} onClick={() => onRemove(name)} />
      <p class="photo-voice" role="group" aria-labelledby={id}>
        <button type="button" class="button" title={recordText()} aria-label={recordText()} onClick={onRecord}>
          <MicrophoneIcon />
          {!side.sound && recordText()}
        </button>
        {side.sound && (
          <button
            type="button"
            class="button"
            title={t`Listen`}
            aria-label={t`Listen`}
            onClick={() => void sayLines([{ recording: side.sound }])}
          >
            <Icon name="sound" />
          </button>
        )}
      </p>
    </li>
  );
}
