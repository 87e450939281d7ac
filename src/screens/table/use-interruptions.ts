import { useRef, useState } from 'preact/hooks';
import type { Session } from '../../session/session.ts';
import { useKeys } from '../../ui/keys.ts';
import { wakeVoices } from '../voices.ts';
import { type Actions, KEYS } from './Controls.tsx';

interface Interruptions extends Actions {
  dialog?: 'help' | 'restart';
  closeDialog(): void;
}

/** Pause, Help and Restart, by button or key. A dialog pauses the game, and leaves it as it found it. */
export function useInterruptions(session: Session, startOver: () => void): Interruptions {
  const [dialog, setDialog] = useState<Interruptions['dialog']>();
  const wasPaused = useRef(false);

  function resume(): void {
    wakeVoices();
    session.resume();
  }

  function openDialog(name: typeof dialog): void {
    if (session.scores.peek()) return;
    wasPaused.current = session.isPaused.peek();
    session.pause();
    setDialog(name);
  }

  function closeDialog(): void {
    setDialog(undefined);
    if (!wasPaused.current) resume();
  }

  const help = (): void => openDialog('help');
  const pause = (): void => (session.isPaused.peek() ? resume() : session.pause());
  const restart = (): void => (session.hasBegun ? openDialog('restart') : startOver());
  useKeys({ [KEYS.help]: help, [KEYS.pause]: pause, [KEYS.restart]: restart });
  return { dialog, closeDialog, help, pause, restart };
}
