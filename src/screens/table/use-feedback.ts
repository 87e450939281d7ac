import { t } from '@lingui/core/macro';
import { effect } from '@preact/signals';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playSound, wakeSound } from '../../device/sound.ts';
import { hasVoice } from '../../device/speech.ts';
import { keepAwake } from '../../device/wake-lock.ts';
import type { Company, Kit, Speech } from '../../games/kit.ts';
import { language } from '../../language/language.ts';
import type { Face } from '../../pictures/pictures.ts';
import type { Session } from '../../session/session.ts';
import { setting } from '../../storage/settings.ts';
import { notes } from '../../storage/shelves.ts';
import { afterPaint } from '../../ui/after-paint.ts';
import { announce } from '../announce.ts';
import { stopSaying } from '../say.ts';
import { fallSilent } from '../voices.ts';

const SILENT_NOTE = 'page/table/no-voice';

/** True the first time that this device turns out to lack a voice for a card's language. */
function isNewlySilent(lang: string = language.peek()): boolean {
  const told = notes.get(SILENT_NOTE)?.value.split(' ') ?? [];
  if (hasVoice(lang) || told.includes(lang)) return false;
  void notes.put({ id: SILENT_NOTE, value: [...told, lang].join(' ') });
  return true;
}

/** Sounds, speaks and announces each step, and keeps the screen awake. Says whether to explain a missing voice. */
export function useFeedback(
  kit: Kit,
  session: Session,
  seats: Company['seats'],
  faces: Face[] | undefined,
  say: (speech: Speech) => void,
): boolean {
  const [lacksVoice, setLacksVoice] = useState(false);
  const company = useRef<Company>(undefined);
  company.current = faces && { seats, faces };
  const voice = useRef(say);
  voice.current = say;

  useLayoutEffect(() => {
    if (kit.hasTurns && seats.length > 1 && !session.hasBegun)
      announce(t`${{ name: seats[session.save.setup.first]!.name }} starts.`);
    session.onStep = (before, after) => {
      // On a slow device, a bot can move while the faces are still being read.
      if (!company.current) return;
      const events = kit.events(before, after, company.current);
      const words = events.flatMap((event) => event.announce ?? []);
      if (words.length) announce(words.join(' '));
      if (setting('muted')) return;
      for (const { sound, speak, lang, recording } of events) {
        if (sound) afterPaint(() => playSound(sound));
        if (speak || recording) voice.current({ speak, lang, recording });
        if (speak && !recording && company.current.faces[0]?.speaks && isNewlySilent(lang)) setLacksVoice(true);
      }
    };

    const listeners = new AbortController();
    const { signal } = listeners;
    // A reload or a screen lock stops the sound, and only a tap or a key can start it again.
    const wake = (): void => void (setting('muted') || session.isPaused.peek() || wakeSound());
    for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, wake, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && fallSilent(), { signal });
    const stopWatching = effect(() => {
      if (session.isPaused.value) fallSilent();
      else if (!session.scores.value) return keepAwake();
    });
    return () => {
      listeners.abort();
      stopWatching();
      stopSaying();
    };
  }, [session]);
  return lacksVoice;
}
