import type { Luck } from './game.ts';

// Deal codes promise the same deal in every release, so nothing in this file may change what it returns.

function stir(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

/** A 32-bit digest. Two lanes carry the state, so that long codes do not collide on the way. */
export function digest(text: string): number {
  let left = 0x0ca4dde7;
  let right = 0x5eedbea4;
  for (let index = 0; index < text.length; index++) {
    left = stir(left + text.charCodeAt(index)) ^ right;
    right = stir(right + left + index);
  }
  return stir(left ^ stir(right)) >>> 0;
}

export function luckFrom(seed: string): Luck {
  return (key) => digest(`${seed}/${key}`) / 2 ** 32;
}

/** Fisher–Yates: every order is as likely as any other. */
export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  const luck = luckFrom(seed);
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const picked = Math.floor(luck(last) * (last + 1));
    [order[last], order[picked]] = [order[picked]!, order[last]!];
  }
  return order;
}
