import type { Time } from './clock.ts';

/** A timeout that replaces itself, so that never more than one is pending. */
export class Timeout {
  private cancel?: () => void;

  constructor(private readonly time: Time) {}

  set(wait: number, run: () => void): void {
    this.clear();
    this.cancel = this.time.after(wait, run);
  }

  clear(): void {
    this.cancel?.();
  }
}
