import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../device/sound.ts';
import { EndDialog, type EndDialogProps } from './EndDialog.tsx';

/** Time for the last match to be seen. */
const DELAY = 900;

/** The wait is an animation, not a timer: it belongs to the picture, and the game is over by then. */
function useDelay(isWanted: boolean): boolean {
  const [isOver, setOver] = useState(!isWanted);
  useLayoutEffect(() => {
    if (!isWanted) return;
    const wait = document.body.animate(null, DELAY);
    wait.onfinish = () => setOver(true);
    return () => wait.finish();
  }, []);
  return isOver;
}

/** Times the end of a game. */
export function Finale(props: EndDialogProps): VNode | null {
  const { isFresh } = props;
  const isDue = useDelay(isFresh);
  useEffect(() => void (isDue && isFresh && playSound('win')), [isDue]);
  return isDue ? <EndDialog {...props} /> : null;
}
