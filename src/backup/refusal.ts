export type Reason =
  'empty' | 'cutOff' | 'foreign' | 'newer' | 'damaged' | 'tooLarge' | 'encoding' | 'unreadable' | 'full' | 'noStorage';

/** Why an import does not happen. Nothing has been changed when one is thrown. */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(readonly reason: Reason) {
    super(reason);
  }
}
