import type { Pile } from '../../games/kit.ts';
import { range } from '../../games/lists.ts';

/** The room for cards in millimetres. With a heading and cut marks it fits both A4 and the shorter Letter. */
const ROOM = { width: 180, height: 225 };

/** As much of a pile as fits on one page. */
export interface CardPage extends Pile {
  columns: number;
}

export function paginate({ width, height, cards, scale }: Pile): CardPage[] {
  const columns = Math.floor(ROOM.width / width);
  const perPage = columns * Math.floor(ROOM.height / height);
  return range(Math.ceil(cards.length / perPage)).map((page) => ({
    width,
    height,
    scale,
    columns,
    cards: cards.slice(page * perPage, (page + 1) * perPage),
  }));
}
