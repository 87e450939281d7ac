import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { LANGUAGES } from '../../language/language.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { Section } from '../Page.tsx';

export function Language(): VNode {
  return (
    <div class="languages section panel">
      <Choice
        title={t`Language`}
        look="pills"
        value={setting('language')}
        onChange={(code) => changeSetting('language', code)}
        options={Object.entries({ auto: t`As the device`, ...LANGUAGES }).map(([value, label]) => ({ value, label }))}
      />
    </div>
  );
}

export function LooksAndSound(): VNode {
  return (
    <Section title={t`Looks and sound`}>
      <Choice
        title={t`Theme`}
        hideTitle
        look="pills"
        value={setting('theme')}
        onChange={(theme) => changeSetting('theme', theme)}
        options={
          [
            { value: 'auto', label: t`As the device` },
            { value: 'light', label: t`Light` },
            { value: 'dark', label: t`Dark` },
          ] as const
        }
      />
      <Switch
        label={t`Sounds and spoken calls`}
        on={!setting('muted')}
        onChange={(on) => changeSetting('muted', !on)}
      />
      <Switch
        label={t`Race your best game, when alone`}
        on={!!setting('showPace')}
        onChange={(on) => changeSetting('showPace', on)}
      />
      <Switch
        label={t`Letter keys`}
        hint={t`Single keys for Pause, Restart, Take, Risk and the buzzers.`}
        on={setting('letterKeys')}
        onChange={(on) => changeSetting('letterKeys', on)}
      />
    </Section>
  );
}
