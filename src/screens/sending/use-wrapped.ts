import { useLoaded } from '../../ui/use-loaded.ts';
import type { Wrapped } from './wrap.ts';

export interface Offered {
  /** Undefined while there is nothing to send yet. */
  wrapped: Wrapped | undefined;
  /** It was packed for an earlier choice. It stays in view until the next is there, but must not be sent. */
  isOutdated?: boolean;
}

export function useWrapped(pack: () => Promise<Wrapped>, choices: readonly unknown[]): Offered {
  const packed = useLoaded(async () => ({ choices, wrapped: await pack() }), choices);
  return { wrapped: packed?.wrapped, isOutdated: packed?.choices.some((choice, place) => choice !== choices[place]) };
}
