import { batch, type Signal, signal } from '@preact/signals';
import { type Action, type Actor, type Luck, PAUSE, type Rules, type Score, type Step } from '../games/game.ts';
import { nextStep } from '../games/next-step.ts';
import { luckFrom } from '../games/random.ts';
import { readSteps, replay, writeSteps } from '../games/steps.ts';
import type { Save } from '../storage/formats.ts';
import { Clock } from './clock.ts';
import { storeFinished, storeSave } from './saving.ts';

const SECOND = 1000;

/** One running game, of any kind. It owns the clock, the only timeout, the bots' turns and saving. */
export class Session {
  readonly view: Signal<unknown>;
  /** The time to show, in whole seconds. */
  readonly seconds = signal(0);
  readonly isPaused = signal(false);
  readonly scores: Signal<Score[] | null>;
  state: unknown;
  onStep?: (before: unknown, after: unknown) => void;

  private readonly steps: Step[];
  private readonly clock: Clock;
  private readonly luck: Luck;
  private timeout: ReturnType<typeof setTimeout> | undefined;
  private isThinking = false;
  private isClosed = false;

  /** Throws `BadSteps` if the save is not a game that these rules allow. */
  constructor(
    private readonly rules: Rules,
    public save: Save,
  ) {
    this.steps = readSteps(save.steps);
    this.state = replay(rules, save.setup, this.steps);
    this.clock = new Clock(Math.max(save.clock, this.steps.at(-1)?.at ?? 0));
    this.luck = luckFrom(save.id);
    this.view = signal(rules.view(this.state));
    this.scores = signal(rules.outcome(this.state));
    this.schedule();
  }

  /** Whether anybody has seen a card or a call. */
  get hasBegun(): boolean {
    return this.steps.some(({ action }) => action !== PAUSE);
  }

  readonly now = (): number => this.clock.now();

  /** A person's action. False if it is not allowed now. */
  readonly act = (by: Actor, action: Action): boolean => {
    const isBot = by !== 'table' && !!this.save.setup.seats[by]?.bot;
    return !isBot && !this.isPaused.peek() && this.play(by, action);
  };

  pause(): void {
    if (!this.isPaused.peek()) this.interrupt();
    this.isPaused.value = !this.scores.peek();
  }

  /** For a game that is hidden, or opened from its save. If its rules take note of that, it stays paused. */
  interrupt(): void {
    this.clock.stop();
    if (!this.isPaused.peek() && this.play('table', PAUSE)) this.isPaused.value = true;
    else this.store();
    this.schedule();
  }

  /** Ends an interruption, but not a pause. */
  carryOn(): void {
    if (this.isClosed || this.isPaused.peek() || this.scores.peek()) return;
    if (this.rules.isUnderWay(this.state)) this.clock.start();
    this.isThinking = true;
    this.schedule();
  }

  resume(): void {
    this.isPaused.value = false;
    this.carryOn();
  }

  /** After this, the session does nothing and stores nothing. */
  close(): void {
    this.isClosed = true;
    this.clock.stop();
    clearTimeout(this.timeout);
  }

  private play(by: Actor, action: Action): boolean {
    const step = { at: this.clock.now(), by, action };
    const next = this.isClosed || this.scores.peek() ? null : this.rules.play(this.state, step);
    if (next === null) return false;
    const hadBegun = this.hasBegun;
    const before = this.view.peek();
    const scores = this.rules.outcome(next);
    this.state = next;
    this.steps.push(step);
    if (scores) this.clock.stop();
    else if (action !== PAUSE) this.clock.start();
    if (scores) this.save = storeFinished(this.snapshot(), scores);
    else this.store(!hadBegun && this.hasBegun);
    this.isThinking = true;
    batch(() => {
      this.view.value = this.rules.view(next);
      this.scores.value = scores;
      this.schedule();
    });
    this.onStep?.(before, this.view.peek());
    return true;
  }

  private snapshot(): Save {
    return {
      ...this.save,
      steps: writeSteps(this.steps),
      clock: this.clock.now(),
      progress: this.rules.progress(this.state),
    };
  }

  private store(isFirstSight = false): void {
    if (this.isClosed || this.scores.peek()) return;
    const snapshot = this.snapshot();
    // Storing an unchanged game would make it the later one, here and in a merge.
    if (snapshot.steps === this.save.steps && snapshot.clock === this.save.clock) return;
    storeSave((this.save = snapshot), isFirstSight);
  }

  /** While bots are still thinking, only the table's own step is known. */
  private upcoming(): Step | null {
    return nextStep(this.rules, this.state, this.isThinking ? [] : this.save.setup.seats, this.luck);
  }

  private schedule(): void {
    clearTimeout(this.timeout);
    const now = this.clock.now();
    const elapsed = this.rules.elapsed(this.state, now);
    this.seconds.value = Math.floor(elapsed / SECOND);
    if (!this.clock.isRunning) return;
    this.isThinking &&= !!this.rules.think && this.save.setup.seats.some(({ bot }) => bot);
    const untilStep = this.isThinking ? 0 : (this.upcoming()?.at ?? Infinity) - now;
    this.timeout = setTimeout(() => this.wake(), Math.min(untilStep, SECOND - (elapsed % SECOND)));
  }

  private wake(): void {
    const view = this.view.peek();
    this.isThinking &&= this.save.setup.seats.some(({ bot }) => bot && !this.rules.think!(view, bot));
    const step = this.upcoming();
    if (!step || step.at > this.clock.now()) return this.schedule();
    if (!this.play(step.by, step.action)) throw new Error(`The rules refused their own step: ${step.action}`);
  }
}
