import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadPhoto, type Photo, recropped } from '../../../decks/photos.ts';
import { RoundButton } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';

interface AdjustButtonProps {
  name: string;
  photo: Photo;
  onChange(photo: Photo): void;
}

export function AdjustButton({ name, photo, onChange }: AdjustButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const [cropper, picture] =
    useLoaded(
      async () => (isOpen ? Promise.all([import('./CropDialog.tsx'), loadPhoto(photo)]) : undefined),
      [isOpen],
    ) ?? [];
  const label = t({ message: `Adjust ${name}`, comment: 'Move and zoom the photo of this name' });
  return (
    <>
      <RoundButton icon="crop" label={label} onClick={() => setOpen(true)} />
      {isOpen && cropper && picture && (
        <cropper.CropDialog
          name={name}
          title={label}
          picture={picture}
          onChange={(next) => onChange(recropped(photo, next))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
