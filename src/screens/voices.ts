import { restSound, wakeSound } from '../device/sound.ts';
import { wakeSpeech } from '../device/speech.ts';
import { changeSetting, setting } from '../storage/settings.ts';
import { stopSaying } from './say.ts';

/** Call within a tap: only then does a device let sound and speech begin. */
export function wakeVoices(): void {
  if (setting('muted')) return;
  wakeSound();
  wakeSpeech();
}

export function fallSilent(): void {
  stopSaying();
  restSound();
}

export function toggleSound(): void {
  changeSetting('muted', !setting('muted'));
  if (setting('muted')) fallSilent();
  else wakeVoices();
}
