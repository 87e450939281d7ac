import type { Rules, SeatSetup } from '../games/game.ts';

/** The bots' thinking about the latest view. It goes on beside the game, so that input never waits for it. */
export class Thinking {
  private view: unknown;
  private isBusy = false;

  constructor(
    private readonly rules: Rules,
    private readonly seats: SeatSetup[],
    private readonly onDone: () => void,
  ) {}

  /** The seats whose bots can be asked about this view: none until all have thought. */
  seatsReadyFor(view: unknown): SeatSetup[] {
    if (view !== this.view) void this.consult(view);
    return this.isBusy ? [] : this.seats;
  }

  private async consult(view: unknown): Promise<void> {
    const thoughts = this.seats.flatMap(({ bot }, seat) => (bot && this.rules.consult?.(view, seat, bot)) ?? []);
    this.view = view;
    this.isBusy = thoughts.length > 0;
    if (!this.isBusy) return;
    await Promise.all(thoughts);
    if (view !== this.view) return;
    this.isBusy = false;
    this.onDone();
  }
}
