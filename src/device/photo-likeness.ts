import { drawSquare, loadPicture, pixelsOf, SIDE } from './photo-canvas.ts';

/**
 * The mean red, green and blue of each small block of a photo. Unlike a hash of the file, it also knows a photo that
 * was saved again, or that another browser shrank.
 */
export type Likeness = Float32Array;

const BLOCK = 16;
const BLOCKS = SIDE / BLOCK;

/** Out of 255: above what compression changes, and below what tells two cards apart. */
const MOST_IN_ONE_BLOCK = 12;
const MOST_ON_AVERAGE = 1.5;

export async function likenessOf(image: string): Promise<Likeness> {
  const pixels = pixelsOf(drawSquare(await loadPicture(image)));
  const means = new Float32Array(BLOCKS * BLOCKS * 3);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const block = Math.floor(pixel / SIDE / BLOCK) * BLOCKS + Math.floor((pixel % SIDE) / BLOCK);
    for (let colour = 0; colour < 3; colour++) means[block * 3 + colour]! += pixels[pixel * 4 + colour]! / BLOCK ** 2;
  }
  return means;
}

export function looksTheSame(one: Likeness, other: Likeness): boolean {
  let total = 0;
  const isClose = one.every((mean, index) => {
    const gap = Math.abs(mean - other[index]!);
    total += gap;
    return gap <= MOST_IN_ONE_BLOCK;
  });
  return isClose && total <= MOST_ON_AVERAGE * one.length;
}
