import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { holdUpdates } from '../../device/offline.ts';
import { restSound } from '../../device/sound.ts';
import type { Game, Kit } from '../../games/kit.ts';
import { pictureUrl } from '../../pictures/pictures.ts';
import { Session } from '../../session/session.ts';
import { Sitting } from '../../session/sitting.ts';
import type { Save } from '../../storage/formats.ts';
import { linkTo, replaceRoute } from '../route.ts';
import { Playing } from './Playing.tsx';
import './table.css';

interface TableProps {
  game: Game;
  kit: Kit;
  slot: string;
  dealt?: Save;
}

function Elsewhere({ onTakeOver }: { onTakeOver(): void }): VNode {
  return (
    <div class="message">
      <img src={pictureUrl('owl')} alt="" />
      <div role="alert">
        <h2>{t`This game is open in another window.`}</h2>
      </div>
      <div class="message-buttons">
        <button type="button" class="button honey" onClick={onTakeOver}>
          {t`Take over here`}
        </button>
        <a class="button" href="#/">
          {t`Home`}
        </a>
      </div>
    </div>
  );
}

function refuseMenu(event: Event): void {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}

/** The felt, with the game on it if this window has it. */
export function Table({ game, kit, slot, dealt }: TableProps): VNode {
  const [sitting] = useState(() => new Sitting(kit.rules, slot, dealt));
  const now = sitting.now.value;
  useLayoutEffect(() => () => sitting.leave(), []);
  useLayoutEffect(() => restSound, []);
  useLayoutEffect(holdUpdates, []);
  useLayoutEffect(() => {
    if (now === 'gone') replaceRoute(linkTo(`${game.path}/new`));
  }, [now]);
  return (
    <main class="table" onContextMenu={refuseMenu}>
      <h1 class="unseen" tabIndex={-1}>
        {game.name()}
      </h1>
      {now === 'elsewhere' && <Elsewhere onTakeOver={() => sitting.takeOver()} />}
      {now instanceof Session && <Playing key={now.save.id} game={game} kit={kit} session={now} sitting={sitting} />}
    </main>
  );
}
