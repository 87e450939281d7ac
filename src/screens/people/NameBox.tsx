import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Player } from '../../storage/formats.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { portraitOf } from './portrait.ts';
import './name-box.css';

interface NameBoxProps {
  player?: Pick<Player, 'picture' | 'colour'>;
  typed: string;
  onType(typed: string): void;
}

/** The name under which a game reaches a teacher or a friend. */
export function NameBox({ player, typed, onType }: NameBoxProps): VNode {
  return (
    <div class="signature">
      {player && <Avatar of={portraitOf(player)} />}
      <label>
        {t`Your name`}
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          maxLength={200}
          value={typed}
          onInput={({ currentTarget }) => onType(currentTarget.value)}
        />
      </label>
    </div>
  );
}
