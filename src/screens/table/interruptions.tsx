import sleep from 'picture:zzz';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Setup } from '../../games/game.ts';
import type { Game, Kit } from '../../games/kit.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { ShareDeal } from '../ShareDeal.tsx';
import { t as home } from '../texts/home.ts';
import { t as setUp } from '../texts/set-up.ts';
import { t } from '../texts/table.ts';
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
      <h2>{t.paused}</h2>
      <button ref={resume} type="button" class="button honey big" onClick={onResume}>
        <Icon name="play" />
        {t.resume}
      </button>
      <button type="button" class="button" onClick={onNewGame}>
        {home.newGame}
      </button>
    </section>
  );
}

export function RestartDialog({ onStartOver, onClose }: { onStartOver(): void; onClose(): void }): VNode {
  return (
    <Dialog title={t.restartTitle} onClose={onClose}>
      <p>{t.restartLoses}</p>
      <div class="buttons">
        <button type="button" class="button honey" onClick={onClose}>
          <Icon name="play" />
          {t.keepPlaying}
        </button>
        <button type="button" class="button" onClick={onStartOver}>
          <Icon name="restart" />
          {t.startOver}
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
    [KEYS.pause.toUpperCase(), t.pauseKey],
    [KEYS.restart.toUpperCase(), t.restart],
    [KEYS.help, t.helpKey],
  ];
  return (
    <Dialog title={setUp.howItWorks} class="help-dialog" hasCloseButton onClose={onClose}>
      <kit.Lesson />
      <h3>{t.keys}</h3>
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
