import type { Contents } from '../backup/format.ts';
import { isShared } from '../backup/merge.ts';
import type { Player, Setting } from '../storage/formats.ts';
import { sortedJson } from '../storage/json.ts';
import { lists } from '../storage/kinds.ts';
import { type Print, printOf } from './sketch.ts';
import type { Verdict } from './verdicts.ts';

/** What two devices are to have alike, as a set of things that are told apart by their contents alone. */

/** `media` are ids. */
export type Stock = Contents & { media: string[]; verdicts: Verdict[] };
type Part = keyof Stock;

export interface Thing {
  part: Part;
  item: unknown;
  print: Print;
}

const parts = (): Part[] => [...lists(), 'seen', 'aside', 'media', 'verdicts'];

function printIn(part: Part, item: unknown): Print {
  const plain = part === 'players' ? { ...(item as Player), aliases: (item as Player).aliases.toSorted() } : item;
  return printOf(`${part}:${sortedJson(plain)}`);
}

export function thingsIn(stock: Stock): Thing[] {
  return parts().flatMap((part) =>
    (stock[part] as unknown[])
      .filter((item) => part !== 'settings' || isShared(item as Setting))
      .map((item) => ({ part, item, print: printIn(part, item) })),
  );
}

export const printsOf = (things: readonly Thing[]): Print[] => things.map(({ print }) => print);

export function stockOf(things: readonly Thing[]): Stock {
  const inPart = (part: Part): unknown[] => things.filter((thing) => thing.part === part).map(({ item }) => item);
  return Object.fromEntries(parts().map((part) => [part, inPart(part)])) as unknown as Stock;
}
