/** Pixels along a stored photo's side: about 290 dpi on a printed card. */
export const SIDE = 512;

let pen: CanvasRenderingContext2D | undefined;

/** Loading reads only the header, so the size is known before any memory goes on pixels. */
export function loadPicture(src: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const picture = new Image();
    Object.assign(picture, { onload: () => resolve(picture), onerror: reject, src });
  });
}

/**
 * Draws the picture's middle square, which the browser has turned upright.
 * There is one small canvas for all photos, since iOS caps both their size and their total memory.
 */
export function drawSquare(picture: HTMLImageElement): CanvasRenderingContext2D {
  pen ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
  // Setting the size also clears the canvas.
  pen.canvas.width = pen.canvas.height = SIDE;
  pen.imageSmoothingQuality = 'high';
  const scale = SIDE / Math.min(picture.naturalWidth, picture.naturalHeight);
  const [width, height] = [picture.naturalWidth * scale, picture.naturalHeight * scale];
  pen.drawImage(picture, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  return pen;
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
