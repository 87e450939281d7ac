import { zlibSync } from 'fflate';
import { fromBase64, toBase64 } from '../storage/media-bytes.ts';
import { VERSION } from '../storage/version.ts';
import { checkEnvelope, type Envelope } from './envelope.ts';
import { Refusal } from './refusal.ts';

/** A link is `#/get?d=<version>.<length>.<letters>z`. A QR code shows it, and a file holds it as text. */

const FIRST_VERSION = 2;
/** Mail and chat programs leave a closing `-` or `_` out of a link. */
const END = 'z';

/** The most bytes that an envelope may inflate to. */
export const LINK_LIMIT = 1_000_000;
export const FILE_LIMIT = 32_000_000;
const MOST_LINKS = 500;

/** The longest links whose codes can be read: 97 modules across a room, and 129 on a screen held up to the camera. */
export const FAR_CODE = 858;
export const NEAR_CODE = 1528;

/** Chat programs cut a longer message, and Chromium shares no link of over 16,384. Beyond this, a file is safer. */
export const SAFE_LINK = 2000;

/** Letters take a third more room than the bytes that they stand for. */
export const longestText = (limit: number): number => limit * 1.5;

/** Deflate shrinks a thousandfold at most, so no slice inflates to much more than 4 MB. */
const SLICE = 4096;

const toLetters = (bytes: Uint8Array): string =>
  toBase64(bytes).replace(/=+$/, '').replaceAll('+', '-').replaceAll('/', '_');

const toBytes = (letters: string): Uint8Array<ArrayBuffer> =>
  fromBase64(letters.replaceAll('-', '+').replaceAll('_', '/'));

/** The part of the link from `#` on. Throws `tooBig` for what no receiver would take. */
export function encode(envelope: Envelope, limit = LINK_LIMIT): string {
  const json = new TextEncoder().encode(JSON.stringify(envelope));
  if (json.length > limit) throw new Refusal('tooBig');
  // Safari 16.4's own CompressionStream cuts a long text short.
  const letters = toLetters(zlibSync(json));
  return `#/get?d=${VERSION}.${letters.length}.${letters}${END}`;
}

/** A text as letters, for any other link. */
export const squeeze = (text: string): string => toLetters(zlibSync(new TextEncoder().encode(text))) + END;

/** Rejects what has been cut off or changed. */
export const unsqueeze = async (letters: string, limit: number): Promise<string> =>
  inflate(toBytes(letters.slice(0, -1)), limit);

export async function inflate(bytes: Uint8Array<ArrayBuffer>, limit: number): Promise<string> {
  let [read, size] = [0, 0];
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) => (read < bytes.length ? stream.enqueue(bytes.subarray(read, (read += SLICE))) : stream.close()),
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if ((size += part.value.length) > limit) {
      reader.cancel().catch(() => {});
      throw new Refusal('tooBig');
    }
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

/** What follows `d=` in each link of a text, though it was wrapped over lines, quoted or escaped on its way. */
export function findParcels(text: string, limit = LINK_LIMIT): string[] {
  if (text.length > longestText(limit)) throw new Refusal('tooBig');
  const joined = text.replace(/%[0-7][\da-f]/gi, decodeURIComponent).replace(/[\s>\p{Cf}]+/gu, '');
  const parcels = joined.split(/#\/get\/?\?d=/i, MOST_LINKS + 2).slice(1);
  if (parcels.length > MOST_LINKS) throw new Refusal('tooBig');
  return parcels;
}

function lettersOf(parcel: string): string {
  const [, version, length, run] = /^(\d+)\.(\d+)\.([\w-]*)/.exec(parcel) ?? [];
  if (parseInt(parcel) > VERSION) throw new Refusal('newer');
  if (run === undefined) throw new Refusal(/^[\d.]*$/.test(parcel) ? 'cutOff' : 'altered');
  const isWhole = run[Number(length)] === END;
  if (isWhole && Number(version) >= FIRST_VERSION) return run.slice(0, Number(length));
  // One that has all its signs and ends as it should was not cut off.
  const signs = parcel.length - `${version}.${length}.`.length;
  throw new Refusal(isWhole || (signs > Number(length) && parcel.endsWith(END)) ? 'altered' : 'cutOff');
}

/** Throws a `Refusal`, and nothing else. */
export async function decode(parcel: string, limit = LINK_LIMIT): Promise<Envelope> {
  const letters = lettersOf(parcel);
  try {
    return checkEnvelope(JSON.parse(await inflate(toBytes(letters), limit)));
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal('altered');
  }
}
