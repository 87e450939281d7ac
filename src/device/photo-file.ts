import { drawSquare, drawWhole, type Frame, loadPicture, pixelsOf } from './photo-canvas.ts';
import { CARD_COLOUR, groundFor } from './photo-ground.ts';

export const MOST_MEGABYTES = 100;
export const MOST_MEGAPIXELS = 120;

const QUALITY = 0.82;
/** Pixels along the longer side of the uncropped copy. */
const WHOLE_SIDE = 1024;

/** JPEG data URLs, which hold none of the file's metadata. */
export interface Picture {
  /** The square that a card shows. */
  image: string;
  /** The uncropped copy. Without it, `image` is all there is. */
  whole?: string;
  /** Where in `whole` somebody has moved the square. */
  frame?: Frame;
}

export type Refusal = 'noPicture' | 'tooLarge';

export function jpegOf(pen: CanvasRenderingContext2D, ground = CARD_COLOUR): string {
  // JPEG would turn whatever is transparent black.
  pen.globalCompositeOperation = 'destination-over';
  pen.fillStyle = ground;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas.toDataURL('image/jpeg', QUALITY);
}

export const wholeOf = ({ image, whole }: Picture): string => whole ?? image;

export async function shrinkPhoto(file: Blob): Promise<Picture | { refusal: Refusal }> {
  if (file.size > MOST_MEGABYTES * 1e6) return { refusal: 'tooLarge' };
  const url = URL.createObjectURL(file);
  try {
    const picture = await loadPicture(url);
    if (picture.naturalWidth * picture.naturalHeight > MOST_MEGAPIXELS * 1e6) return { refusal: 'tooLarge' };
    const square = drawSquare(picture);
    const pixels = pixelsOf(square);
    // A sound header over damaged pixels loads, but draws nothing.
    if (!pixels.some(Boolean)) return { refusal: 'noPicture' };
    const ground = groundFor(pixels);
    return { image: jpegOf(square, ground), whole: jpegOf(drawWhole(picture, WHOLE_SIDE), ground) };
  } catch {
    return { refusal: 'noPicture' };
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function reframe(picture: Picture, frame: Frame): Promise<Picture> {
  const whole = wholeOf(picture);
  return { image: jpegOf(drawSquare(await loadPicture(whole), frame)), whole, frame };
}
