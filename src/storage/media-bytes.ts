import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { matching } from './fields.ts';
import type { Media } from './media.ts';

/** Media from bytes, and as the text that backups and sent files hold. */

/** Not `crypto.subtle`, which plain http lacks. */
function mediaOfBytes(bytes: Uint8Array<ArrayBuffer>, type: string): Media {
  return { id: bytesToHex(sha256(bytes).subarray(0, 16)), blob: new Blob([bytes], { type }) };
}

export async function mediaFrom(blob: Blob): Promise<Media> {
  return mediaOfBytes(new Uint8Array(await blob.arrayBuffer()), blob.type);
}

/** Only types in which nothing can run. */
export const dataUrlFormat = matching(/^data:(image\/(jpeg|png|gif|webp)|audio\/[\w.-]{1,30});base64,[\w+/]+=*$/);

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const signs = atob(text);
  const bytes = new Uint8Array(signs.length);
  for (let at = 0; at < signs.length; at++) bytes[at] = signs.charCodeAt(at);
  return bytes;
}

/** A call takes only so many arguments. */
const SIGNS_AT_ONCE = 8192;

export function toBase64(bytes: Uint8Array): string {
  let signs = '';
  for (let at = 0; at < bytes.length; at += SIGNS_AT_ONCE)
    signs += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + SIGNS_AT_ONCE));
  return btoa(signs);
}

/** Throws if its letters are no base64. */
export function mediaFromDataUrl(url: string): Media {
  return mediaOfBytes(fromBase64(url.slice(url.indexOf(',') + 1)), url.slice('data:'.length, url.indexOf(';')));
}

export async function dataUrlOf({ blob }: Media): Promise<string> {
  return `data:${blob.type};base64,${toBase64(new Uint8Array(await blob.arrayBuffer()))}`;
}
