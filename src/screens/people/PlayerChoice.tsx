import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Avatar } from '../../ui/Avatar.tsx';
import type { Option } from '../../ui/Choice.tsx';
import { playersByName } from './by-name.ts';
import { portraitOf } from './portrait.ts';
import { Picker } from '../../ui/Picker.tsx';

interface PlayerChoiceProps {
  /** The empty id is everyone. */
  player: string;
  hasEveryone?: boolean;
  onChange(player: string): void;
}

/** Nothing while there is only one player. */
export function PlayerChoice({ player, hasEveryone, onChange }: PlayerChoiceProps): VNode | null {
  const options = playersByName().map((one): Option<string> => ({
    value: one.id,
    label: one.name,
    picture: <Avatar of={portraitOf(one)} />,
  }));
  if (options.length < 2) return null;
  if (hasEveryone) options.unshift({ value: '', label: t`Everyone` });
  return <Picker title={t`Whose results`} options={options} value={player} onChange={onChange} />;
}
