import { type Challenge, unpackChallenge } from './challenge.ts';
import { type SentDeck, unpackDeck } from './decks.ts';
import { type HandedIn, unpackResult } from './hand-in.ts';
import { decode } from './link.ts';

export type Opened =
  ({ kind: 'deck' } & SentDeck) | ({ kind: 'result' } & HandedIn) | ({ kind: 'challenge' } & Challenge);

/** What a link holds, checked through and through. It stores nothing, and throws a `Refusal`. */
export async function openParcel(parcel: string, limit?: number): Promise<Opened> {
  const envelope = await decode(parcel, limit);
  if (envelope.kind === 'result') return { kind: 'result', ...(await unpackResult(envelope)) };
  if (envelope.kind === 'challenge') return { kind: 'challenge', ...(await unpackChallenge(envelope)) };
  return { kind: 'deck', ...(await unpackDeck(envelope)) };
}
