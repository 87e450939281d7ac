import { t } from '@lingui/core/macro';
import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { restSound } from '../../device/sound.ts';
import { hush } from '../../device/speech.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { RoundButton, RoundLink } from '../../ui/Icon.tsx';
import { letterKeys } from '../../ui/keys.ts';
import { wakeVoices } from '../start-game.ts';

effect(() => void (letterKeys.value = setting('letterKeys')));

export const KEYS = { pause: 'p', restart: 's', help: '?' };

export interface Actions {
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

export function Controls({ isPaused, help, restart, pause }: Actions & { isPaused: boolean }): VNode {
  const isMuted = setting('muted');
  return (
    <>
      <RoundLink icon="home" label={t`Home`} href="#/" />
      <RoundButton
        icon="help"
        label={t({ message: 'Help', comment: 'The button that shows the rules and keys' })}
        onClick={help}
      />
      <RoundButton icon={isMuted ? 'muted' : 'sound'} label={t`Mute`} pressed={isMuted} onClick={toggleSound} />
      <RoundButton icon="restart" label={t`Restart`} onClick={restart} />
      <RoundButton
        icon="pause"
        label={t({ message: 'Pause', comment: 'A button' })}
        disabled={isPaused}
        onClick={pause}
      />
    </>
  );
}
