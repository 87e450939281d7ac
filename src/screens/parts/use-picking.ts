import { useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface Picking {
  /** Runs `take` once the files picked earlier are in. It answers whether the form has taken its file. */
  pick(take: () => Promise<boolean>): void;
  save(): void;
  /** Save has been pressed, and waits. */
  isWaiting: boolean;
}

/** For a form that takes files: Save waits for those that are still being read, and lapses if one is refused. */
export function usePicking(onSave: () => void): Picking {
  const queue = useRef(Promise.resolve());
  const [underWay, setUnderWay] = useState(0);
  const [isWaiting, setWaiting] = useState(false);

  // After a render, so that `onSave` sees the form with its files.
  useLayoutEffect(() => {
    if (!isWaiting || underWay) return;
    setWaiting(false);
    onSave();
  }, [isWaiting, underWay]);

  function pick(take: () => Promise<boolean>): void {
    setUnderWay((count) => count + 1);
    queue.current = queue.current.then(async () => {
      if (!(await take().catch(reportError))) setWaiting(false);
      setUnderWay((count) => count - 1);
    });
  }

  return { pick, save: () => setWaiting(true), isWaiting };
}
