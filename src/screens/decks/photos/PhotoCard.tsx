import { t } from '@lingui/core/macro';
import camera from 'picture:camera';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Picture } from '../../../device/photo-file.ts';
import { changePhoto, readPhotos } from '../../../storage/photos.ts';
import { outsideChanges } from '../../../storage/writing.ts';
import { RoundButton } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { NameField } from '../NameField.tsx';
import { AdjustButton } from './AdjustButton.tsx';

interface PhotoCardProps {
  id: string;
  /** Its place in the deck, from 1. */
  number: number;
  onRemove(name: string): void;
}

export function PhotoCard({ id, number, onRemove }: PhotoCardProps): VNode {
  const [changes, setChanges] = useState(0);
  const read = useLoaded(() => readPhotos([id]), [changes, outsideChanges.value]);
  const photo = read?.[0];
  const name = photo?.name ?? t`Photo ${number}`;

  async function change(part: { name: string } | Picture): Promise<void> {
    await changePhoto(photo!, part);
    setChanges((count) => count + 1);
  }

  return (
    <li class="photo-card">
      <div>{read && <img src={photo?.image ?? camera} alt={name} loading="lazy" />}</div>
      {photo && <NameField label={t`Name of photo ${number}`} name={name} onName={(next) => change({ name: next })} />}
      {photo && <AdjustButton name={name} picture={photo} onChange={change} />}
      <RoundButton icon="bin" label={t`Remove ${name}`} onClick={() => onRemove(name)} />
    </li>
  );
}
