/** Pixels along a stored photo's side: about 290 dpi on a printed card. */
export const SIDE = 512;

/** The square of a picture that a card shows, in the picture's pixels. It may reach past the edges. */
export type Frame = [x: number, y: number, side: number];

let pen: CanvasRenderingContext2D | undefined;

/** Loading reads only the header, so the size is known before any memory goes on pixels. */
export function loadPicture(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const picture = new Image();
    Object.assign(picture, { onload: () => resolve(picture), onerror: reject, src });
  });
}

/** The middle of a wide picture, and the top of a tall one, where the head is. */
export function firstFrame({ naturalWidth, naturalHeight }: HTMLImageElement): Frame {
  const side = Math.min(naturalWidth, naturalHeight);
  return [(naturalWidth - side) / 2, 0, side];
}

/** There is one small canvas for all photos, since iOS caps both their size and their total memory. */
function blank(width: number, height: number): CanvasRenderingContext2D {
  pen ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  // Setting the size also clears the canvas.
  Object.assign(pen.canvas, { width, height });
  pen.imageSmoothingQuality = 'high';
  return pen;
}

/** Draws a square of the picture, which the browser has turned upright. */
export function drawSquare(picture: HTMLImageElement, [x, y, side] = firstFrame(picture)): CanvasRenderingContext2D {
  const scale = SIDE / side;
  const square = blank(SIDE, SIDE);
  square.drawImage(picture, -x * scale, -y * scale, picture.naturalWidth * scale, picture.naturalHeight * scale);
  return square;
}

export function drawWhole(picture: HTMLImageElement, longest: number): CanvasRenderingContext2D {
  const { naturalWidth, naturalHeight } = picture;
  const scale = Math.min(1, longest / Math.max(naturalWidth, naturalHeight));
  const whole = blank(Math.ceil(naturalWidth * scale), Math.ceil(naturalHeight * scale));
  whole.drawImage(picture, 0, 0, whole.canvas.width, whole.canvas.height);
  return whole;
}

export function pixelsOf(drawn: CanvasRenderingContext2D): Uint8ClampedArray {
  try {
    return drawn.getImageData(0, 0, SIDE, SIDE).data;
  } catch (cause) {
    // Some SVG pictures make a canvas unreadable for good.
    pen = undefined;
    throw cause;
  }
}
