import { batch, type Signal, signal } from '@preact/signals';
import { type Action, type Actor, type Luck, PAUSE, type Rules, type Score, type Step } from '../games/game.ts';
import { nextStep } from '../games/next-step.ts';
import { luckFrom } from '../games/random.ts';
import { MOST_STEPS, readSteps, replay, writeSteps } from '../games/steps.ts';
import type { Save } from '../storage/formats.ts';
import { Clock, type Time } from './clock.ts';
import { type Position, Saving, type Store } from './saving.ts';
import { Thinking } from './thinking.ts';
import { Timeout } from './timeout.ts';

const SECOND = 1000;

/** One running game, of any kind. It decides when the clock runs, and when the table and the bots act. */
export class Session {
  readonly view: Signal<unknown>;
  /** The time to show, in whole seconds. */
  readonly seconds = signal(0);
  readonly isPaused: Signal<boolean>;
  readonly scores: Signal<Score[] | null>;
  state: unknown;
  onStep?: (before: unknown, after: unknown) => void;

  private readonly steps: Step[];
  private readonly clock: Clock;
  private readonly luck: Luck;
  private readonly timeout: Timeout;
  private readonly thinking: Thinking;
  private readonly saving: Saving;
  private isClosed = false;
  /** On the game's clock. */
  private heldBackUntil = 0;

  /** Throws `BadSteps` if the save is not a game that these rules allow. */
  constructor(
    private readonly rules: Rules,
    save: Save,
    store: Store,
    time: Time,
  ) {
    this.steps = readSteps(save.steps);
    this.state = replay(rules, save.setup, this.steps);
    this.clock = new Clock(time, Math.max(save.clock, this.steps.at(-1)?.at ?? 0));
    this.luck = luckFrom(save.id);
    this.timeout = new Timeout(time);
    this.thinking = new Thinking(rules, save.setup.seats, () => this.schedule());
    this.saving = new Saving(store, save);
    this.isPaused = signal(!!save.paused || this.isFull);
    this.view = signal(rules.view(this.state));
    this.scores = signal(rules.outcome(this.state));
    this.schedule();
  }

  get save(): Save {
    return this.saving.save;
  }

  /** Whether anybody has seen a card or a call. */
  get hasBegun(): boolean {
    return this.steps.some(({ action }) => action !== PAUSE);
  }

  /** Whether the game has as many steps as a save may hold. It then stays paused. */
  get isFull(): boolean {
    return this.steps.length >= MOST_STEPS;
  }

  readonly now = (): number => this.clock.now();

  /** A person's action. False if it is not allowed now. */
  readonly act = (by: Actor, action: Action): boolean => {
    const isBot = by !== 'table' && !!this.save.setup.seats[by]?.bot;
    return !isBot && !this.isPaused.peek() && this.play(by, action);
  };

  pause(): void {
    this.interrupt();
    this.isPaused.value = !this.scores.peek();
    this.store();
  }

  /** For a game that is hidden, or opened from its save. If its rules take note of that, it stays paused. */
  interrupt(): void {
    this.clock.stop();
    if (!this.isPaused.peek() && this.play('table', PAUSE)) this.isPaused.value = true;
    this.store();
    this.schedule();
  }

  /** Ends an interruption, but not a pause. */
  carryOn(): void {
    if (this.isClosed || this.isPaused.peek() || this.scores.peek()) return;
    if (this.rules.isUnderWay(this.state)) this.clock.start();
    this.schedule();
  }

  resume(): void {
    if (this.isFull) return;
    this.isPaused.value = false;
    this.store();
    this.carryOn();
    // A step that is due at once is played within the tap, the only place where iOS lets its words be spoken.
    if (this.clock.isRunning) this.wake(this.upcoming());
  }

  /** Keeps the table and the bots from acting for so many milliseconds, or until a person has. */
  holdBack(length: number): void {
    this.heldBackUntil = this.clock.now() + Math.ceil(length);
    this.schedule();
  }

  /** After this, the session does nothing and stores nothing. */
  close(): void {
    this.isClosed = true;
    this.clock.stop();
    this.timeout.clear();
  }

  private play(by: Actor, action: Action): boolean {
    const step = { at: this.clock.now(), by, action };
    const next = this.isClosed || this.isFull || this.scores.peek() ? null : this.rules.play(this.state, step);
    if (next === null) return false;
    const hadBegun = this.hasBegun;
    const before = this.view.peek();
    const scores = this.rules.outcome(next);
    this.state = next;
    this.heldBackUntil = 0;
    this.steps.push(step);
    if (scores) this.clock.stop();
    else if (action !== PAUSE) this.clock.start();
    if (scores) this.saving.finish(this.position(), scores);
    else this.store(!hadBegun && this.hasBegun);
    batch(() => {
      this.view.value = this.rules.view(next);
      this.scores.value = scores;
      this.schedule();
    });
    this.onStep?.(before, this.view.peek());
    if (this.isFull) this.pause();
    return true;
  }

  private position(): Position {
    const progress = this.rules.progress(this.state);
    return { steps: writeSteps(this.steps), clock: this.clock.now(), progress, paused: this.isPaused.peek() };
  }

  private store(isFirstSight = false): void {
    if (!this.isClosed && !this.scores.peek()) this.saving.keep(this.position(), isFirstSight);
  }

  private upcoming(): Step | null {
    const step = nextStep(this.rules, this.state, this.thinking.seatsReadyFor(this.view.peek()), this.luck);
    return step && { ...step, at: Math.max(step.at, this.heldBackUntil) };
  }

  /** Wakes for the next step or the next second, whichever is first. */
  private schedule(): void {
    const now = this.clock.now();
    const elapsed = this.rules.elapsed(this.state, now);
    this.seconds.value = Math.floor(elapsed / SECOND);
    // Asked even while the clock stands, so that the bots think ahead.
    const step = this.isClosed || this.scores.peek() ? null : this.upcoming();
    if (!this.clock.isRunning) return this.timeout.clear();
    this.timeout.set(Math.min((step?.at ?? Infinity) - now, SECOND - (elapsed % SECOND)), () => this.wake(step));
  }

  private wake(step: Step | null): void {
    if (!step || step.at > this.clock.now()) return this.schedule();
    if (!this.play(step.by, step.action)) throw new Error(`The rules refused their own step: ${step.action}`);
  }
}
