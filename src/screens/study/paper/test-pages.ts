import type { Face } from '../../../pictures/pictures.ts';

/** One numbered line of a vocabulary test. A word to spell has no cue: it is read out. */
export interface TestRow {
  number: number;
  cue?: Face;
  answer: Face;
  /** In millimetres, the same on the test and on its answer sheet. */
  height: number;
}

const ROOM = 215;
const LEAST_HEIGHT = 10.5;
const PICTURE_HEIGHT = 17;
const LINE_HEIGHT = 5.8;
const NARROW_SIGNS_A_LINE = 30;

/** The signs of East Asia are twice as wide. */
const widthOf = (text: string): number => text.length + (text.match(/[\u2e80-\ud7ff\uff00-\uff60]/g)?.length ?? 0);

function heightOf(face?: Face): number {
  if (face?.url) return PICTURE_HEIGHT;
  return Math.max(LEAST_HEIGHT, 3 + LINE_HEIGHT * Math.ceil(widthOf(face?.name ?? '') / NARROW_SIGNS_A_LINE));
}

export function testPages(pairs: readonly Pick<TestRow, 'cue' | 'answer'>[]): TestRow[][] {
  const pages: TestRow[][] = [];
  let room = 0;
  pairs.forEach((pair, place) => {
    const height = Math.max(heightOf(pair.cue), heightOf(pair.answer));
    if (height > room) {
      pages.push([]);
      room = ROOM;
    }
    pages.at(-1)!.push({ ...pair, number: place + 1, height });
    room -= height;
  });
  return pages;
}
