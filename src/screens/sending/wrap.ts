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

/** `name` is the file's. Photos and sounds are far too long for a link. */
export function wrap(envelope: Envelope, name: string): Wrapped {
  try {
    const hasMedia = envelope.kind === 'deck' && !!envelope.media;
    const fitsLink = !hasMedia && new Blob([JSON.stringify(envelope)]).size <= LINK_LIMIT;
    const link = location.origin + location.pathname + encode(envelope, FILE_LIMIT);
    const file = new File([link, '\n'], fileName(name, 'txt'), { type: 'text/plain' });
    return fitsLink ? { link, file } : { file };
  } catch (cause) {
    if (cause instanceof Refusal) return {};
    throw cause;
  }
}
