import type { VNode } from 'preact';
import type { Returning } from '../../backup/returning.ts';
import type { Player } from '../../storage/formats.ts';
import { Switch } from '../../ui/Choice.tsx';
import { kindText, labelText } from '../bin/labels.ts';

interface TicksProps {
  title: string;
  items: readonly Returning[];
  players: Player[];
  isOn(key: string): boolean;
  onToggle(key: string): void;
}

/** What has been removed on one side, each with a switch. */
export function Ticks({ title, items, players, isOn, onToggle }: TicksProps): VNode | null {
  if (!items.length) return null;
  return (
    <fieldset class="backup-ticks">
      <legend class="row-title">{title}</legend>
      {items.map(({ key, label }) => (
        <Switch
          key={key}
          label={labelText(label, players)}
          hint={kindText(label)}
          on={isOn(key)}
          onChange={() => onToggle(key)}
        />
      ))}
    </fieldset>
  );
}
