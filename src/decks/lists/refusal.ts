import type { Excess } from './limits.ts';

export type Reason =
  Excess | 'packageTooLarge' | 'inflates' | 'damaged' | 'encrypted' | 'otherKind' | 'encoding' | 'empty' | 'noReader';

/** Why a list cannot be read at all. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super(reason);
    this.reason = reason;
  }
}
