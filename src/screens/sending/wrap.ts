import type { Envelope } from '../../sending/envelope.ts';
import { encode, FILE_LIMIT, LINK_LIMIT } from '../../sending/link.ts';
import { Refusal } from '../../sending/refusal.ts';

/** An envelope in each wrapping that can carry it. With none, it is too big to send. */
export interface Wrapped {
  link?: string;
  file?: File;
}

export function fileName(name: string, ending: string): string {
  return `card-den-${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '')}.${ending}`;
}

/** `name` is the file's. Photos are far too long for a link. */
export async function wrap(pack: () => Envelope | Promise<Envelope>, name: string): Promise<Wrapped> {
  try {
    const envelope = await pack();
    const hasPhotos = envelope.kind === 'deck' && !!envelope.photos;
    const fitsLink = !hasPhotos && new Blob([JSON.stringify(envelope)]).size <= LINK_LIMIT;
    const link = location.origin + location.pathname + (await encode(envelope, FILE_LIMIT));
    const file = new File([link, '\n'], fileName(name, 'txt'), { type: 'text/plain' });
    return fitsLink ? { link, file } : { file };
  } catch (cause) {
    if (cause instanceof Refusal) return {};
    throw cause;
  }
}
