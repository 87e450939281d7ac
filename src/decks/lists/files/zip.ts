import { BlobReader, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Decompress } from 'fzstd';
import { Refusal } from '../refusal.ts';

export type Zip = Map<string, FileEntry>;
/** From 0 to 1. */
export type Progress = (share: number) => void;

/** No real list, picture or sound packs this well, once it is large. */
const MOST_INFLATION = 200;
const ALWAYS_ALLOWED = 10e6;
const LARGEST_PART = 200e6;
/** Zstandard's highest ordinary level needs 8 MB. */
const LARGEST_WINDOW = 2 ** 25;

const allowanceFor = (packed: number): number => Math.max(ALWAYS_ALLOWED, MOST_INFLATION * packed);
const limitOf = ({ compressedSize }: FileEntry): number => Math.min(LARGEST_PART, allowanceFor(compressedSize));

/** Reads only the list of contents, so that a large file is never in memory as a whole. */
export async function openZip(file: Blob): Promise<Zip> {
  const reader = new ZipReader(new BlobReader(file), { useWebWorkers: false, checkCrc32: true });
  const entries = (await reader.getEntries()).filter((entry) => !entry.directory);
  if (entries.some(({ encrypted }) => encrypted)) throw new Refusal('encrypted');
  const total = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (total > allowanceFor(file.size)) throw new Refusal('inflates');
  return new Map(entries.map((entry) => [entry.filename, entry]));
}

/** Hands over a part piece by piece. The library stops at one that grows past its stated size. */
export async function stream(entry: FileEntry, take: (piece: Uint8Array) => void, progress?: Progress): Promise<void> {
  if (entry.uncompressedSize > limitOf(entry)) throw new Refusal('inflates');
  let refusal: unknown;

  function write(piece: Uint8Array): void {
    try {
      take(piece);
    } catch (cause) {
      throw (refusal = cause);
    }
  }

  // In a browser, the library reports a failure of its own in place of the reason.
  await entry
    .getData(new WritableStream({ write }), { onprogress: (done, all) => progress?.(done / all) })
    .catch((cause: unknown) => Promise.reject(refusal ?? cause));
}

/** The memory that a Zstandard frame asks for, which fzstd would take unchecked. */
function windowOf(frame: Uint8Array): number {
  const [flags = 0, descriptor = 0] = frame.subarray(4);
  const isOneSegment = flags & 0x20;
  if (!isOneSegment) return 2 ** (10 + (descriptor >> 3));
  return frame.subarray(5, 5 + 2 ** (flags >> 6)).reduceRight((size, byte) => size * 256 + byte, 0);
}

export async function unpack(entry: FileEntry, isZstd: boolean, progress?: Progress): Promise<Blob> {
  const pieces: Uint8Array[] = [];
  let size = 0;

  function keep(piece: Uint8Array): void {
    if ((size += piece.length) > limitOf(entry)) throw new Refusal('inflates');
    pieces.push(piece);
  }

  const zstd = new Decompress(keep);
  let isFirst = true;

  function inflate(piece: Uint8Array): void {
    if (isFirst && windowOf(piece) > Math.max(LARGEST_WINDOW, limitOf(entry))) throw new Refusal('inflates');
    isFirst = false;
    zstd.push(piece);
  }

  await stream(entry, isZstd ? inflate : keep, progress);
  if (isZstd) zstd.push(new Uint8Array(), true);
  return new Blob(pieces as BlobPart[]);
}
