import { capitalised } from '../language/format.ts';
import { isSameName } from '../language/names.ts';
import { PORTRAITS } from '../pictures/portraits.ts';
import { builtInFace } from '../pictures/faces.ts';
import type { Player } from '../storage/formats.ts';
import { newId } from '../storage/ids.ts';
import type { Unstamped } from '../storage/stamps.ts';
import { COLOURS } from '../pictures/portraits.ts';

/** A player who may not have been stored yet. */
export type Person = Unstamped<Player>;

export const DEFAULT_HOLD = 1200;

function leastUsed<Item>(items: readonly Item[], uses: (item: Item) => number): Item {
  return items.reduce((best, item) => (uses(item) < uses(best) ? item : best));
}

/** Whether a person has chosen the name, which the app takes from a picture until then. */
export function hasOwnName({ name }: Person): boolean {
  return !PORTRAITS.some((picture) =>
    [picture, builtInFace(picture).name].some((word) => isSameName(name.replace(/ \d+$/, ''), word)),
  );
}

/** Named after their picture, which like their colour is one that the others do not have. */
export function newPlayer(others: readonly Person[]): Person {
  const count = (isSame: (other: Person) => boolean): number => others.filter(isSame).length;
  const nameFor = (picture: (typeof PORTRAITS)[number]): string => capitalised(builtInFace(picture).name);
  const picture = leastUsed(PORTRAITS, (one) =>
    count((other) => other.picture === one || isSameName(other.name, nameFor(one))),
  );
  let name = nameFor(picture);
  for (let number = 2; count((other) => isSameName(other.name, name)); number++) name = `${nameFor(picture)} ${number}`;
  const colour = leastUsed(Object.keys(COLOURS), (one) => count((other) => other.colour === one));
  return {
    id: newId(),
    name,
    picture,
    colour,
    hold: DEFAULT_HOLD,
    showClock: true,
    showStars: true,
    help: false,
    aliases: [],
  };
}
