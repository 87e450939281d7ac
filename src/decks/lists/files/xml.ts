import type { FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Parser } from 'htmlparser2';
import { Refusal } from '../refusal.ts';
import { type Progress, stream } from './zip.ts';

export type Attributes = Partial<Record<string, string>>;

/** Names come without their prefixes, which differ from one program to the next. */
export interface Visitor {
  /** Elements that are passed over, with all that is in them. */
  skips?: string[];
  open?(name: string, attributes: Attributes): void;
  /** `inside` is the element that holds the text. */
  text?(text: string, inside: string): void;
  close?(name: string): void;
}

const MOST_DEPTH = 200;
const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Streams, since a worker has no `DOMParser` and a long sheet would make a huge tree. */
export async function visitXml(entry: FileEntry | undefined, visitor: Visitor, progress?: Progress): Promise<void> {
  if (!entry) throw new Refusal('damaged');
  const path: string[] = [];
  let skipped = 0;
  const parser = new Parser(
    {
      onopentag(tag, given) {
        const name = localName(tag);
        if (path.push(name) > MOST_DEPTH) throw new Refusal('damaged');
        if (skipped || visitor.skips?.includes(name)) return void skipped++;
        visitor.open?.(name, Object.fromEntries(Object.entries(given).map(([key, value]) => [localName(key), value])));
      },
      ontext: (text) => skipped || visitor.text?.(text, path.at(-1) ?? ''),
      onclosetag() {
        const name = path.pop()!;
        if (skipped) skipped--;
        else visitor.close?.(name);
      },
    },
    { xmlMode: true },
  );
  const decoder = new TextDecoder();
  await stream(entry, (piece) => parser.write(decoder.decode(piece, { stream: true })), progress);
  // The parser would close what a part that is cut off leaves open.
  if (path.length) throw new Refusal('damaged');
  parser.end();
}
