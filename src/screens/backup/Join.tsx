import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Namesakes } from '../../backup/identity.ts';
import { dateText } from '../../language/format.ts';
import type { Player, Result } from '../../storage/formats.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Switch } from '../../ui/Choice.tsx';
import { portraitOf } from '../players/portrait.ts';
import { COUNTS } from './summary.ts';

function Namesake({ player, where, results }: { player: Player; where: string; results: readonly Result[] }): VNode {
  const played = results.filter(({ players }) => players.includes(player.id));
  const last = played.reduce((latest, { finishedAt }) => Math.max(latest, finishedAt), 0);
  return (
    <div class="backup-namesake">
      <Avatar of={portraitOf(player)} />
      <b>{where}</b>
      <small>{COUNTS.results(played.length)}</small>
      {!!last && <small class="soft">{dateText(last)}</small>}
    </div>
  );
}

interface JoinProps {
  pair: Namesakes;
  ours: readonly Result[];
  theirs: readonly Result[];
  on: boolean;
  onChange(on: boolean): void;
}

/** Two players of one name side by side, with enough of each to tell whether they are one child or two. */
export function Join({ pair, ours, theirs, on, onChange }: JoinProps): VNode {
  const { name } = pair.ours;
  return (
    <div class="backup-join">
      <Namesake player={pair.ours} where={t`On this device`} results={ours} />
      <Namesake player={pair.theirs} where={t`In the backup`} results={theirs} />
      <Switch label={t`Join the two players named ${name}`} on={on} onChange={onChange} />
    </div>
  );
}
