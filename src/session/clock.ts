/** The passing of time, in milliseconds. Tests bring their own. */
export interface Time {
  now(): number;
  /** Gives the function that cancels it. */
  after(wait: number, run: () => void): () => void;
}

/** No change of date or time zone can move `performance.now()`. */
export const deviceTime: Time = {
  now: () => performance.now(),
  after(wait, run) {
    const timeout = setTimeout(run, wait);
    return () => clearTimeout(timeout);
  },
};

/** The game clock. It adds up the spans during which it ran. */
export class Clock {
  private runningSince: number | null = null;

  constructor(
    private readonly time: Time,
    private counted: number,
  ) {}

  get isRunning(): boolean {
    return this.runningSince !== null;
  }

  now(): number {
    return this.counted + (this.runningSince === null ? 0 : Math.floor(this.time.now() - this.runningSince));
  }

  start(): void {
    this.runningSince ??= this.time.now();
  }

  stop(): void {
    this.counted = this.now();
    this.runningSince = null;
  }
}
