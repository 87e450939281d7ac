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

/** Draws a card's square from the file, the usual one or that which `frameOf` gives, and hands it to `finish`. */
async function fromFile<Made>(
  file: Blob,
  frameOf: (width: number, height: number) => Frame | undefined,
  finish: (image: string, picture: HTMLImageElement, ground: string) => Made,
): Promise<Made | { refusal: Refusal }> {
  if (file.size > MOST_MEGABYTES * 1e6) return { refusal: 'tooLarge' };
  const url = URL.createObjectURL(file);
  try {
    const picture = await loadPicture(url);
    const { naturalWidth: width, naturalHeight: height } = picture;
    if (width * height > MOST_MEGAPIXELS * 1e6) return { refusal: 'tooLarge' };
    const square = drawSquare(picture, frameOf(width, height));
    const pixels = pixelsOf(square);
    // A sound header over damaged pixels loads, but draws nothing.
    if (!pixels.some(Boolean)) return { refusal: 'noPicture' };
    const ground = groundFor(pixels);
    return finish(jpegOf(square, ground), picture, ground);
  } catch {
    return { refusal: 'noPicture' };
  } finally {
    URL.revokeObjectURL(url);
  }
}

export function shrinkPhoto(file: Blob): Promise<Picture | { refusal: Refusal }> {
  return fromFile(
    file,
    () => undefined,
    (image, picture, ground) => ({ image, whole: jpegOf(drawWhole(picture, WHOLE_SIDE), ground) }),
  );
}

function frameAround(width: number, height: number): Frame {
  const side = Math.max(width, height);
  return [(width - side) / 2, (height - side) / 2, side];
}

/** All of a picture on a card's square, since a flag or a diagram must not be cropped. Nothing if it cannot be drawn. */
export async function fitPicture(file: Blob): Promise<string | undefined> {
  const made = await fromFile(file, frameAround, (image) => image);
  return typeof made === 'string' ? made : undefined;
}

export async function reframe(picture: Picture, frame: Frame): Promise<Picture> {
  const whole = wholeOf(picture);
  return { image: jpegOf(drawSquare(await loadPicture(whole), frame)), whole, frame };
}
