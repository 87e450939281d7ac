import { t } from '@lingui/core/macro';
import sleep from 'picture:zzz';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game, Kit } from '../../games/kit.ts';
import { MOST_STEPS } from '../../games/steps.ts';
import { decimalText } from '../../language/format.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import type { Save } from '../../storage/formats.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { hasKeyboard } from '../../ui/keys.ts';
import { ShareDeal } from '../links/ShareDeal.tsx';
import { guard } from '../lock/guard.tsx';
import { lockAgain } from '../lock/lock.ts';
import { KEYS } from './Controls.tsx';

interface PauseCoverProps {
  isFull: boolean;
  onResume(): void;
  onNewGame(): void;
}

/** Not a modal dialog: Home, the sound and Restart stay in reach. */
export function PauseCover({ isFull, onResume, onNewGame }: PauseCoverProps): VNode {
  const resume = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => resume.current!.focus(), []);
  return (
    <section class="pause-cover panel">
      <span aria-hidden="true">
        <img src={pictureUrl('bear')} alt="" />
        <img src={sleep} alt="" />
      </span>
      <h2>{t`Paused`}</h2>
      {isFull && (
        <p role="alert">{t`A game can have ${{ most: decimalText(MOST_STEPS, 0) }} steps, and this one is full.`}</p>
      )}
      <button ref={resume} disabled={isFull} type="button" class="button honey big" onClick={onResume}>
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
  function startOver(): void {
    lockAgain();
    onStartOver();
  }

  return (
    <Dialog title={t`Deal again?`} onClose={onClose}>
      <p>{t`This game ends without a result.`}</p>
      <div class="buttons">
        <button type="button" class="button honey" onClick={onClose}>
          <Icon name="play" />
          {t`Keep playing`}
        </button>
        <button type="button" class="button" onClick={() => guard(startOver)}>
          <Icon name="restart" />
          {t`Start over`}
        </button>
      </div>
    </Dialog>
  );
}

function Keys({ kit }: { kit: Kit }): VNode {
  const keys = [
    ...kit.keys(),
    [KEYS.pause.toUpperCase(), t`Pause or resume`],
    [KEYS.restart.toUpperCase(), t`Restart`],
    [KEYS.help, t`This list`],
  ];
  return (
    <>
      <h3>{t`Keys`}</h3>
      <dl class="keys">
        {keys.map(([key, does]) => (
          <div>
            <dt>
              <kbd dir="ltr">{key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

interface HelpDialogProps {
  game: Game;
  kit: Kit;
  save: Save;
  onClose(): void;
}

export function HelpDialog({ game, kit, save, onClose }: HelpDialogProps): VNode {
  return (
    <Dialog title={t`How it works`} class="help-dialog" hasCloseButton onClose={onClose}>
      <kit.Lesson {...save.setup} />
      {hasKeyboard.value && <Keys kit={kit} />}
      <ShareDeal game={game} kit={kit} setup={save.setup} deck={save.deck} />
    </Dialog>
  );
}
