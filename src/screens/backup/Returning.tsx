import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Returning as Item } from '../../backup/returning.ts';
import type { Player } from '../../storage/formats.ts';
import { Switch } from '../../ui/Choice.tsx';
import { kindText, labelText } from '../bin/labels.ts';

interface ReturningProps {
  items: Item[];
  players: Player[];
  declined: readonly string[];
  onChange(declined: string[]): void;
}

/** What was removed on this device, each ticked to come back. */
export function Returning({ items, players, declined, onChange }: ReturningProps): VNode | null {
  if (!items.length) return null;
  return (
    <fieldset class="backup-returning">
      <legend class="row-title">{t`Removed here. Bring back?`}</legend>
      {items.map(({ key, label }) => (
        <Switch
          key={key}
          label={labelText(label, players)}
          hint={kindText(label)}
          on={!declined.includes(key)}
          onChange={(on) => onChange(on ? declined.filter((other) => other !== key) : [...declined, key])}
        />
      ))}
    </fieldset>
  );
}
