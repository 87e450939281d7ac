import { drawSquare, loadPicture, pixelsOf } from './photo-canvas.ts';
import { jpegOf, MOST_MEGAPIXELS } from './photo-file.ts';
import { groundFor } from './photo-ground.ts';

/** All of a picture on a card's square, since a flag or a diagram must not be cropped. Nothing if it cannot be drawn. */
export async function fitPicture(file: Blob): Promise<string | undefined> {
  const url = URL.createObjectURL(file);
  try {
    const picture = await loadPicture(url);
    const { naturalWidth: width, naturalHeight: height } = picture;
    if (width * height > MOST_MEGAPIXELS * 1e6) return undefined;
    const side = Math.max(width, height);
    const square = drawSquare(picture, [(width - side) / 2, (height - side) / 2, side]);
    const pixels = pixelsOf(square);
    return pixels.some(Boolean) ? jpegOf(square, groundFor(pixels)) : undefined;
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(url);
  }
}
