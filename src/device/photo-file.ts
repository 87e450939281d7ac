import { drawSquare, loadPicture, pixelsOf, SIDE } from './photo-canvas.ts';

export const MOST_MEGABYTES = 100;
export const MOST_MEGAPIXELS = 120;

const CARD_COLOUR = '#fffdf7';
const QUALITY = 0.82;

export type Shrunk = { image: string } | { refusal: 'noPicture' | 'tooLarge' };

/** A picture file as a small square JPEG data URL, which holds none of the file's metadata. */
export async function shrinkPhoto(file: Blob): Promise<Shrunk> {
  if (file.size > MOST_MEGABYTES * 1e6) return { refusal: 'tooLarge' };
  const url = URL.createObjectURL(file);
  try {
    const picture = await loadPicture(url);
    if (picture.naturalWidth * picture.naturalHeight > MOST_MEGAPIXELS * 1e6) return { refusal: 'tooLarge' };
    const pen = drawSquare(picture);
    // A sound header over damaged pixels loads, but draws nothing.
    if (!pixelsOf(pen).some(Boolean)) return { refusal: 'noPicture' };
    // JPEG would turn whatever is transparent black.
    pen.globalCompositeOperation = 'destination-over';
    pen.fillStyle = CARD_COLOUR;
    pen.fillRect(0, 0, SIDE, SIDE);
    return { image: pen.canvas.toDataURL('image/jpeg', QUALITY) };
  } catch {
    return { refusal: 'noPicture' };
  } finally {
    URL.revokeObjectURL(url);
  }
}
