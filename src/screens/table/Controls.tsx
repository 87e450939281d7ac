import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { restSound } from '../../device/sound.ts';
import { hush } from '../../device/speech.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { RoundButton, RoundLink } from '../../ui/Icon.tsx';
import { letterKeys } from '../../ui/keys.ts';
import { wakeVoices } from '../start-game.ts';
import { t as home } from '../texts/home.ts';
import { t } from '../texts/table.ts';

effect(() => void (letterKeys.value = setting('letterKeys')));

export const KEYS = { pause: 'p', restart: 's', help: '?' };

interface ControlsProps {
  isPaused: boolean;
  help(): void;
  restart(): void;
  pause(): void;
}

function toggleSound(): void {
  changeSetting('muted', !setting('muted'));
  if (!setting('muted')) return wakeVoices();
  hush();
  restSound();
}

export function Controls({ isPaused, help, restart, pause }: ControlsProps): VNode {
  const isMuted = setting('muted');
  return (
    <>
      <RoundLink icon="home" label={home.home} href="#/" />
      <RoundButton icon="help" label={t.help} onClick={help} />
      <RoundButton icon={isMuted ? 'muted' : 'sound'} label={t.mute} pressed={isMuted} onClick={toggleSound} />
      <RoundButton icon="restart" label={t.restart} onClick={restart} />
      <RoundButton icon="pause" label={t.pause} disabled={isPaused} onClick={pause} />
    </>
  );
}
