import { t } from '@lingui/core/macro';
import sleep from 'picture:zzz';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Setup } from '../../games/game.ts';
import type { Game, Kit } from '../../games/kit.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { ShareDeal } from '../ShareDeal.tsx';
import { KEYS } from './Controls.tsx';

/** Not a modal dialog: Home, the sound and Restart stay in reach. */
export function PauseCover({ onResume, onNewGame }: { onResume(): void; onNewGame(): void }): VNode {
  const resume = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => resume.current!.focus(), []);
  return (
    <section class="pause-cover panel">
      <span aria-hidden="true">
        <img src={pictureUrl('bear')} alt="" />
        <img src={sleep} alt="" />
      </span>
      <h2>{t`Paused`}</h2>
      <button ref={resume} type="button" class="button honey big" onClick={onResume}>
        <Icon name="play" />
        {t({ message: 'Resume', comment: 'Go on after a pause' })}
      </button>
      <button type="button" class="button" onClick={onNewGame}>
        {t`New game`}
      </button>
    </section>
  );
}

export function RestartDialog({ onStartOver, onClose }: { onStartOver(): void; onClose(): void }): VNode {
  return (
    <Dialog title={t`Deal again?`} onClose={onClose}>
      <p>{t`This game ends without a result.`}</p>
      <div class="buttons">
        <button type="button" class="button honey" onClick={onClose}>
          <Icon name="play" />
          {t`Keep playing`}
        </button>
        <button type="button" class="button" onClick={onStartOver}>
          <Icon name="restart" />
          {t`Start over`}
        </button>
      </div>
    </Dialog>
  );
}

interface HelpDialogProps {
  game: Game;
  kit: Kit;
  setup: Setup;
  onClose(): void;
}

export function HelpDialog({ game, kit, setup, onClose }: HelpDialogProps): VNode {
  const keys = [
    ...kit.keys(),
    [KEYS.pause.toUpperCase(), t`Pause or resume`],
    [KEYS.restart.toUpperCase(), t`Restart`],
    [KEYS.help, t`This list`],
  ];
  return (
    <Dialog title={t`How it works`} class="help-dialog" hasCloseButton onClose={onClose}>
      <kit.Lesson />
      <h3>{t`Keys`}</h3>
      <dl class="keys">
        {keys.map(([key, does]) => (
          <div>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <ShareDeal game={game} kit={kit} setup={setup} />
    </Dialog>
  );
}
