import { Session } from './session.ts';

/** Time that passes only when a test says so. */
function stoppedTime() {
  let now = 0;
  const pending = new Set<{ at: number; run(): void }>();
  return {
    pending,
    now: () => now,
    after(wait: number, run: () => void) {
      const timeout = { at: now + Math.max(0, wait), run };
      pending.add(timeout);
      return () => void pending.delete(timeout);
    },
    pass(span: number) {
      const end = now + span;
      for (let [next] = pending; next && next.at <= end; [next] = pending) {
        pending.delete(next);
        now = next.at;
        next.run();
      }
      now = end;
    },
  };
}

/** A session on this save, opened as a table opens it, with its time and all that it has stored. */
export function seated(rules, save) {
  const time = stoppedTime();
  const stored = { saves: [], firstSights: 0, scores: [] };
  const store = {
    storeSave(kept, isFirstSight) {
      stored.saves.push(kept);
      stored.firstSights += Number(isFirstSight);
    },
    storeFinished(ended, scores) {
      stored.scores.push(scores);
      return { ...ended, result: 'result' };
    },
  };
  const session = new Session(rules, save, store, time);
  if (save.steps) session.interrupt();
  session.carryOn();
  return { session, time, stored };
}
