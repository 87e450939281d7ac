import { useLayoutEffect, useState } from 'preact/hooks';
import { speakingTime } from '../../device/speech.ts';
import type { Game, Speech } from '../../games/kit.ts';
import type { Face } from '../../pictures/pictures.ts';
import type { Session } from '../../session/session.ts';
import { setting } from '../../storage/settings.ts';
import { sayLines } from '../say.ts';
import { byEar, hasListening, withoutSounds } from './listening.ts';

/** In milliseconds. A longer sound plays on while the game does. */
const LONGEST_WAIT = 5000;

/** The faces as this table shows them, and the way to make one heard. */
export function useVoices(game: Game, session: Session, dealt?: Face[]): { faces?: Face[]; say(speech: Speech): void } {
  const [lost, setLost] = useState<string[]>([]);
  const isMuted = setting('muted');
  // A caller's cards are all to be seen, and so is a text that cannot be heard just now.
  const isByEar = setting('names')[session.save.deck?.id ?? '']?.byEar && !game.sideOnCards && !isMuted;
  const audible = lost.length ? dealt?.map((face) => withoutSounds(face, lost)) : dealt;
  const faces = isByEar ? audible?.map(byEar) : audible;
  useLayoutEffect(() => void (isMuted && session.holdBack(0)), [isMuted]);

  function say({ speak: words, lang, recording }: Speech): void {
    if (setting('muted')) return;
    const wait = (length: number): void => session.holdBack(Math.min(length, LONGEST_WAIT));
    if (words && !recording && hasListening(faces)) wait(speakingTime(words));
    const onLost = (): void => setLost((before) => [...before, recording!]);
    void sayLines([{ words, lang, recording }], { onPlay: wait, onLost });
  }
  return { faces, say };
}
