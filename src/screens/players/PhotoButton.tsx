import { t } from '@lingui/core/macro';
import camera from 'picture:camera';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { shrinkPhoto } from '../../device/photo-file.ts';
import { loosening } from '../../storage/binning.ts';
import { mediaFromDataUrl } from '../../storage/media-bytes.ts';
import { urlOf, writeWithMedia } from '../../storage/media.ts';
import { FileButton } from '../parts/FileButton.tsx';
import type { Picking } from '../parts/use-picking.ts';
import { noRoomText, photoProblem } from '../deck-parts/photo-problem.ts';
import { portraitUrls } from '../people/portrait.ts';

interface PhotoButtonProps extends Pick<Picking, 'pick'> {
  onPhoto(id: string): void;
}

/** Gives the media id of a photo that has been cut square and stored. Unless a player then takes it, it is cleared away. */
export function PhotoButton({ pick, onPhoto }: PhotoButtonProps): VNode {
  const [problem, setProblem] = useState<string>();

  /** Gives the problem, if there is one. */
  async function store(file: File): Promise<string | undefined> {
    const picture = await shrinkPhoto(file);
    if ('refusal' in picture) return photoProblem(picture.refusal, file.name);
    const media = mediaFromDataUrl(picture.image);
    try {
      await writeWithMedia(loosening([media.id]), [media]);
    } catch {
      return noRoomText();
    }
    portraitUrls.value = new Map([...portraitUrls.value, [media.id, urlOf(media)]]);
    onPhoto(media.id);
  }

  async function take(file: File): Promise<boolean> {
    const found = await store(file);
    setProblem(found);
    return !found;
  }

  return (
    <>
      <FileButton accept="image/*" onPick={([file]) => pick(() => take(file!))}>
        <img src={camera} alt="" />
        {t`Use a photo`}
      </FileButton>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
