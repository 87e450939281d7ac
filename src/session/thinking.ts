import type { Rules, SeatSetup } from '../games/game.ts';

/** The bots' thinking about the latest view. It is done in slices, so that input never waits for it. */
export class Thinking {
  private view: unknown;
  private isDone = true;

  constructor(
    private readonly rules: Rules,
    private readonly seats: SeatSetup[],
  ) {}

  isBusyWith(view: unknown): boolean {
    if (view !== this.view) this.isDone = !this.rules.think || !this.seats.some(({ bot }) => bot);
    this.view = view;
    return !this.isDone;
  }

  goOn(): void {
    this.isDone ||= this.seats.every(({ bot }) => !bot || this.rules.think!(this.view, bot));
  }
}
