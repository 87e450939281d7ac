import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Namesakes, Tallies } from '../../backup/identity.ts';
import { dateText } from '../../language/format.ts';
import { isolated } from '../../language/texts.ts';
import type { Player } from '../../storage/formats.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { portraitOf } from '../people/portrait.ts';
import { COUNTS } from './summary.ts';

function Namesake({ player, title, tallies }: { player: Player; title: string; tallies: Tallies }): VNode {
  const [results, last] = Object.hasOwn(tallies, player.id) ? tallies[player.id]! : [0, 0];
  return (
    <div class="backup-namesake">
      <Avatar of={portraitOf(player)} />
      <b dir="auto">{title}</b>
      <small>{COUNTS.results(results)}</small>
      {!!last && <small class="soft">{dateText(last)}</small>}
    </div>
  );
}

interface JoinProps {
  pair: Namesakes;
  ours: Tallies;
  theirs: Tallies;
  /** Where the other one is. */
  where: string;
  /** They have been joined on the other device. */
  areBothHere: boolean;
  /** Undefined until somebody has answered. */
  isOne: boolean | undefined;
  onChange(isOne: boolean): void;
}

/** Two players of one name side by side, with enough of each to tell whether they are one child or two. */
export function Join({ pair, ours, theirs, where, areBothHere, isOne, onChange }: JoinProps): VNode {
  const name = isolated(pair.ours.name);
  const question = areBothHere
    ? t`These two have been joined on the other device. Are they the same person?`
    : t`Two players are named ${name}. Are they the same person?`;
  return (
    <div class={isOne === undefined ? 'backup-join unanswered' : 'backup-join'}>
      <Namesake player={pair.ours} title={areBothHere ? pair.ours.name : t`On this device`} tallies={ours} />
      <Namesake
        player={pair.theirs}
        title={areBothHere ? pair.theirs.name : where}
        tallies={areBothHere ? ours : theirs}
      />
      <Choice
        title={question}
        look="pills"
        options={[
          { value: true, label: t`The same person` },
          { value: false, label: t`Two people` },
        ]}
        value={isOne}
        onChange={(answer) => onChange(!!answer)}
      />
      {isOne && !areBothHere && (
        <small class="soft">{t`They become one, with all the results of both. This cannot be undone.`}</small>
      )}
    </div>
  );
}
