import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../device/sound.ts';
import { EndDialog } from './EndDialog.tsx';
import type { Ending } from './ending.ts';

/** Time for the last match to be seen. */
const DELAY = 900;

function useDelay(isWanted: boolean): boolean {
  const [isOver, setOver] = useState(!isWanted);
  useLayoutEffect(() => {
    if (!isWanted) return;
    const timer = setTimeout(() => setOver(true), DELAY);
    return () => clearTimeout(timer);
  }, []);
  return isOver;
}

/** Times the end of a game. The dialog celebrates once, and stays away while people look at the table. */
export function Finale({ isLooking, ...ending }: Ending & { isLooking: boolean }): VNode | null {
  const [isFresh, setFresh] = useState(ending.isFresh);
  const isDue = useDelay(isFresh);
  useEffect(() => void (isDue && isFresh && playSound('win')), [isDue]);
  useEffect(() => void (isLooking && setFresh(false)), [isLooking]);
  return isDue && !isLooking ? <EndDialog {...ending} isFresh={isFresh} /> : null;
}
