/** The game clock. It adds up spans of `performance.now()`, which no change of date or time zone can move. */
export class Clock {
  private runningSince: number | null = null;

  constructor(private counted: number) {}

  get isRunning(): boolean {
    return this.runningSince !== null;
  }

  now(): number {
    return this.counted + (this.runningSince === null ? 0 : Math.floor(performance.now() - this.runningSince));
  }

  start(): void {
    this.runningSince ??= performance.now();
  }

  stop(): void {
    this.counted = this.now();
    this.runningSince = null;
  }
}
