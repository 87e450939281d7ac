import { PbfReader } from 'pbf';
import type { Book } from '../table.ts';
import { unpack, type Zip } from './zip.ts';

/** By the file's extension. What is not here, such as a video, is not brought. */
const TYPES = new Map(
  Object.entries({
    'image/jpeg': 'jpg jpeg jfif',
    'image/png': 'png',
    'image/gif': 'gif',
    'image/webp': 'webp',
    'image/avif': 'avif',
    'image/bmp': 'bmp',
    'image/svg+xml': 'svg',
    'audio/mpeg': 'mp3',
    'audio/wav': 'wav',
    'audio/ogg': 'ogg oga opus',
    'audio/mp4': 'm4a aac',
    'audio/flac': 'flac',
    'audio/webm': 'webm',
  }).flatMap(([type, extensions]) => extensions.split(' ').map((extension) => [extension, type] as const)),
);

/** Each file's name in the zip, and its own. The newest format lists them in protobuf, in the order of their numbers. */
async function readNames(list: Blob, isNewest: boolean): Promise<[string, string][]> {
  if (!isNewest) return Object.entries(JSON.parse((await list.text()) || '{}'));
  const names: [string, string][] = [];
  const readEntry = (tag: number, entry: [string, string], reader: PbfReader): void => {
    if (tag === 1) entry[1] = reader.readString();
    if (tag === 255) entry[0] = String(reader.readVarint());
  };
  return new PbfReader(await list.arrayBuffer()).readFields((tag, _, reader) => {
    if (tag === 1) names.push(reader.readMessage(readEntry, [String(names.length), '']));
  }, names);
}

export async function mediaIn(zip: Zip, isNewest: boolean): Promise<Book['media']> {
  const media: Book['media'] = new Map();
  const list = zip.get('media');
  for (const [number, name] of list ? await readNames(await unpack(list, isNewest), isNewest) : []) {
    const entry = zip.get(number);
    const type = TYPES.get(name.split('.').at(-1)!.toLowerCase());
    if (!entry || !type) continue;
    const load = async (): Promise<Blob> => new Blob([await unpack(entry, isNewest)], { type });
    // A picture's address may be percent-encoded.
    for (const form of [name, name.normalize(), encodeURI(name), name.replaceAll(' ', '%20')]) media.set(form, load);
  }
  return media;
}
