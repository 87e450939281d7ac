import { t } from '@lingui/core/macro';
import { effect } from '@preact/signals';
import trophy from 'picture:trophy';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { setting } from '../../storage/settings.ts';
import { RoundButton, RoundLink } from '../../ui/Icon.tsx';
import { letterKeys } from '../../ui/keys.ts';
import { toggleSound } from '../voices.ts';

effect(() => void (letterKeys.value = setting('letterKeys')));

export const KEYS = { pause: 'p', restart: 's', help: '?' };

export interface Actions {
  help(): void;
  restart(): void;
  pause(): void;
}

function ResultButton({ onClick }: { onClick(): void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  // After the dialog has closed, which gives the focus back to where it came from.
  useEffect(() => button.current?.focus(), []);
  const label = t`Back to the result`;
  return (
    <button ref={button} type="button" class="round result-button" aria-label={label} title={label} onClick={onClick}>
      <img src={trophy} alt="" />
    </button>
  );
}

interface ControlsProps extends Actions {
  isPaused: boolean;
  /** Given while people look at a finished table. */
  showResult?(): void;
}

export function Controls({ isPaused, help, restart, pause, showResult }: ControlsProps): VNode {
  const isMuted = setting('muted');
  const home = <RoundLink icon="home" label={t`Home`} href="#/" />;
  if (showResult)
    return (
      <>
        {home}
        <ResultButton onClick={showResult} />
      </>
    );
  return (
    <>
      {home}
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
