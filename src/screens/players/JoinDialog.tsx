import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { joinPlayers } from '../../commands/join-players.ts';
import { dateText } from '../../language/format.ts';
import { isSameName } from '../../language/names.ts';
import type { Player } from '../../storage/formats.ts';
import { countGames, recentRows } from '../../storage/history.ts';
import { players } from '../../storage/shelves.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Picker } from '../../ui/Picker.tsx';
import { useStored } from '../use-stored.ts';
import './join.css';
import { portraitOf } from '../people/portrait.ts';

/** Enough of a player to tell whether two are one child. */
function Candidate({ player }: { player: Player }): VNode {
  const [results = 0, [last] = []] =
    useStored(() => Promise.all([countGames(player.id), recentRows(player.id, () => true, 1)]), [player.id]) ?? [];
  return (
    <li>
      <Avatar of={portraitOf(player)} />
      <b>
        <bdi translate={false}>{player.name}</bdi>
      </b>
      <small>{plural(results, { one: '# result', other: '# results' })}</small>
      <small class="soft">{last ? dateText(last.result.finishedAt) : '–'}</small>
    </li>
  );
}

interface JoinDialogProps {
  keeper: Player;
  onCancel(): void;
  onJoined(): void;
}

export function JoinDialog({ keeper, onCancel, onJoined }: JoinDialogProps): VNode {
  const others = players.all.filter(({ id }) => id !== keeper.id);
  const [chosen, setChosen] = useState(
    () => (others.find(({ name }) => isSameName(name, keeper.name)) ?? others[0])?.id,
  );
  const [stage, setStage] = useState<'working' | 'failed'>();
  const other = players.get(chosen);

  async function join(): Promise<void> {
    if (stage === 'working' || !other) return;
    setStage('working');
    await joinPlayers(keeper.id, other.id).then(onJoined, () => setStage('failed'));
  }

  return (
    <Dialog title={t`Join with another player`} class="join-dialog" onClose={onCancel}>
      {others.length > 1 && (
        <Picker
          title={t`Players`}
          value={chosen!}
          onChange={setChosen}
          options={others.map((one) => ({ value: one.id, label: one.name, picture: <Avatar of={portraitOf(one)} /> }))}
        />
      )}
      <ul class="candidates">
        <Candidate player={keeper} />
        {other && <Candidate player={other} />}
      </ul>
      <p>{t`They become one, called ${{ name: keeper.name }}, with the results of both. For 30 days you can undo it in Settings.`}</p>
      {stage === 'failed' && (
        <p class="problem" role="alert">
          {t`This device’s storage is out of reach. Reload the app, then try again.`} {t`Nothing was changed.`}
        </p>
      )}
      <div class="buttons">
        <button type="button" class="button" onClick={onCancel}>{t`Cancel`}</button>
        <button type="button" class="button honey" aria-busy={stage === 'working'} onClick={join}>
          {t({ message: 'Join', comment: 'Button: make two players one' })}
        </button>
      </div>
    </Dialog>
  );
}
