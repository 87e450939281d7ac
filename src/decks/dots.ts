import { plural } from '@lingui/core/macro';
import { range } from '../games/lists.ts';
import type { Face } from '../pictures/pictures.ts';

export const MOST_DOTS = 20;

export const dotsPicture = (count: number): string => `dots-${count}`;

/** Small numbers are centred, as on a die. From ten on they stand in rows of five, which can be counted at a glance. */
function drawDots(count: number): string {
  const perRow = count <= 4 ? 2 : count < 10 ? 3 : 5;
  const rows = Math.ceil(count / perRow);
  const dots = range(count).map((dot) => {
    const row = Math.floor(dot / perRow);
    const inRow = count < 10 ? Math.min(perRow, count - row * perRow) : perRow;
    return `<circle cx="${(dot % perRow) + (perRow - inRow + 1) / 2}" cy="${row + (perRow - rows + 1) / 2}" r=".4"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${perRow} ${perRow}" fill="#24604c">${dots.join('')}</svg>`;
}

/** The face of a picture that `dotsPicture` named. */
export function dotsFace(picture: string): Face | undefined {
  const count = Number(/^dots-(\d+)$/.exec(picture)?.[1]);
  if (!(count <= MOST_DOTS)) return undefined;
  const url = `data:image/svg+xml,${encodeURIComponent(drawDots(count))}`;
  return { name: plural(count, { one: '# dot', other: '# dots' }), url };
}
