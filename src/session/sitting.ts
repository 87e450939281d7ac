import { signal } from '@preact/signals';
import type { Rules } from '../games/game.ts';
import { BadSteps } from '../games/steps.ts';
import type { Save } from '../storage/formats.ts';
import { purposeOf } from '../storage/purposes.ts';
import { haveSeen } from '../storage/results.ts';
import * as store from '../storage/saves.ts';
import { saves } from '../storage/shelves.ts';
import { outsideChanges } from '../storage/writing.ts';
import { deviceTime } from './clock.ts';
import { type Lock, lockSlot } from './lock.ts';
import { Session } from './session.ts';

/** Until its first step, whether a game is practice depends on what its players have seen by now. */
async function withPractice(save: Save): Promise<Save> {
  return save.steps || !purposeOf(save).isWhole ? save : { ...save, practice: await haveSeen(save) };
}

/** This window's stay at one saved game: it gets the game from other windows, runs it while in view, and leaves it. */
export class Sitting {
  /** `gone`: the save has been finished elsewhere, removed or set aside. */
  readonly now = signal<Session | 'opening' | 'elsewhere' | 'gone'>('opening');
  private readonly lock: Lock;
  private readonly listeners = new AbortController();
  /** Counts the changes of `now`, so that a slow read can tell that it is no longer wanted. */
  private turn = 0;

  /** A game that has just been `dealt` replaces whatever the slot held, in any window. One that `ended` fills an empty slot. */
  constructor(
    private readonly rules: Rules,
    private readonly slot: string,
    private dealt?: Save,
    private readonly ended?: Save,
  ) {
    this.lock = lockSlot(slot, !!dealt, { onGained: () => void this.open(), onLost: () => this.become('elsewhere') });
    const { signal } = this.listeners;
    document.addEventListener('visibilitychange', () => this.followVisibility(), { signal });
    addEventListener('pagehide', () => this.session?.interrupt(), { signal });
    addEventListener('pageshow', () => this.followVisibility(), { signal });
  }

  get session(): Session | undefined {
    const now = this.now.peek();
    return now instanceof Session ? now : undefined;
  }

  takeOver(): void {
    this.lock.takeOver();
  }

  /** Restart and Play again. Whatever was pending is cancelled at once, even if the deal takes a moment. */
  async dealAgain(dealing: Promise<Save>): Promise<void> {
    this.session?.close();
    const turn = ++this.turn;
    const save = await withPractice(await dealing);
    if (turn === this.turn) this.begin(save);
  }

  leave(): void {
    const { session } = this;
    session?.interrupt();
    if (session?.scores.peek() && saves.get(this.slot)?.id === session.save.id) void saves.discard(this.slot);
    this.become('opening');
    this.listeners.abort();
    this.lock.release();
    this.rules.release?.();
  }

  private become(next: Sitting['now']['value']): void {
    this.session?.close();
    this.turn++;
    this.now.value = next;
  }

  private followVisibility(): void {
    if (document.visibilityState === 'hidden') this.session?.interrupt();
    else this.session?.carryOn();
  }

  private begin(dealt: Save): void {
    const before = saves.get(this.slot);
    // An untouched game passes the mark on, or restarting twice would wipe it.
    const isRestarted =
      before?.setup.deal === dealt.setup.deal && !before.result && (before.steps || before.isRestarted);
    const save = isRestarted ? { ...dealt, isRestarted: true } : dealt;
    store.storeSave(save, false);
    this.become(new Session(this.rules, save, store, deviceTime));
    this.followVisibility();
  }

  private async open(): Promise<void> {
    const turn = ++this.turn;
    const { dealt } = this;
    this.dealt = undefined;
    // A window that had the game may have played on since the shelf was read.
    if (!dealt && (this.now.peek() === 'elsewhere' || outsideChanges.peek())) await saves.load();
    const stored = dealt ?? saves.get(this.slot) ?? this.ended;
    const save = stored && (await withPractice(stored));
    if (turn !== this.turn) return;
    if (!save) this.become('gone');
    else if (dealt) this.begin(save);
    else await this.restore(save);
  }

  private async restore(save: Save): Promise<void> {
    try {
      const session = new Session(this.rules, save, store, deviceTime);
      session.interrupt();
      this.become(session);
      this.followVisibility();
    } catch (cause) {
      if (!(cause instanceof BadSteps)) throw cause;
      await store.setSaveAside(save);
      void saves.discard(this.slot);
      this.become('gone');
    }
  }
}
