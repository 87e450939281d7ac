export type Reason = 'noLink' | 'cutOff' | 'altered' | 'newer' | 'tooBig' | 'againstRules';

/** Why something that was sent cannot be taken in. */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(readonly reason: Reason) {
    super(reason);
  }
}
