import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Picture } from '../../../device/photo-file.ts';
import { RoundButton } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';

interface AdjustButtonProps {
  name: string;
  picture: Picture;
  onChange(picture: Picture): void;
}

export function AdjustButton({ name, picture, onChange }: AdjustButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const cropper = useLoaded(async () => (isOpen ? import('./CropDialog.tsx') : undefined), [isOpen]);
  const label = t({ message: `Adjust ${name}`, comment: 'Move and zoom the photo of this name' });
  return (
    <>
      <RoundButton icon="crop" label={label} onClick={() => setOpen(true)} />
      {isOpen && cropper && (
        <cropper.CropDialog
          name={name}
          title={label}
          picture={picture}
          onChange={onChange}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
