import type { Score } from '../games/game.ts';
import type { Save } from '../storage/formats.ts';

/** Where games are kept. Tests bring their own. */
export interface Store {
  /** `isFirstSight`: its players have just seen the first card or call of this deal. */
  storeSave(save: Save, isFirstSight: boolean): void;
  /** Gives the save back, with the id of its result. */
  storeFinished(save: Save, scores: Score[]): Save;
}

/** The part of a save that playing changes. */
export type Position = Pick<Save, 'steps' | 'clock' | 'progress' | 'paused'>;

/** Keeps one game's save up to date. */
export class Saving {
  constructor(
    private readonly store: Store,
    public save: Save,
  ) {}

  keep(position: Position, isFirstSight: boolean): void {
    // Storing an unchanged game would make it the later one, here and in a merge.
    const { steps, clock, paused } = this.save;
    if (position.steps === steps && position.clock === clock && !position.paused === !paused) return;
    this.save = { ...this.save, ...position };
    this.store.storeSave(this.save, isFirstSight);
  }

  finish(position: Position, scores: Score[]): void {
    this.save = this.store.storeFinished({ ...this.save, ...position }, scores);
  }
}
