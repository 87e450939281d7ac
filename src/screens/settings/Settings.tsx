import { t } from '@lingui/core/macro';
import camera from 'picture:camera';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import { offline, update } from '../../device/offline.ts';
import { isPersistent } from '../../device/persistence.ts';
import type { Kit } from '../../games/kit.ts';
import { LANGUAGES } from '../../language/language.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { BackupSection } from '../backup/BackupSection.tsx';
import { OFFLINE_TEXTS } from '../home/Home.tsx';
import { InstallButton } from '../home/InstallButton.tsx';
import { Page, Section } from '../Page.tsx';
import { PlayerList } from '../players/PlayerList.tsx';
import { loadKits } from '../results/use-results.ts';

function Preferences(): VNode {
  return (
    <Section title={t`Looks and sound`}>
      <Choice
        title={t`Language`}
        look="pills"
        value={setting('language')}
        onChange={(code) => changeSetting('language', code)}
        options={Object.entries({ auto: t`As the device`, ...LANGUAGES }).map(([value, label]) => ({ value, label }))}
      />
      <Choice
        title={t`Theme`}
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
        label={t`Letter keys`}
        hint={t`Single keys for Pause, Restart, Take, Risk and the buzzers.`}
        on={setting('letterKeys')}
        onChange={(on) => changeSetting('letterKeys', on)}
      />
    </Section>
  );
}

function Settings({ kits }: { kits: Kit[] }): VNode {
  return (
    <Page title={t`Settings`}>
      <div class="columns">
        <div>
          <Section title={t`Players`}>
            <PlayerList />
          </Section>
          <Preferences />
          <Section title={t`Cards`}>
            <div class="buttons">
              <a class="button" href="#/decks">
                <img src={camera} alt="" />
                {t`Own photos`}
              </a>
              <a class="button" href="#/print">
                <img src={printer} alt="" />
                {t`Print cards`}
              </a>
            </div>
          </Section>
        </div>
        <div>
          <Section title={t`Backup`}>
            <BackupSection />
          </Section>
          <Section title={t`On this device`}>
            {offline.value !== 'unknown' && <p>{t(OFFLINE_TEXTS[offline.value])}</p>}
            <p>
              {isPersistent.value
                ? t`Persistent storage is granted: the browser will not clear your games to make room.`
                : t`Persistent storage is not granted yet, so the browser may clear your games if it runs short of room. Installing helps, and a backup keeps them safe.`}
            </p>
            {update.value && <p>{t`A new version is ready. It starts on Home, once no game is open.`}</p>}
            <InstallButton />
          </Section>
          <Section title={t`About`}>
            <p>{t`Card Den ${{ version: import.meta.env.VERSION as string }} is free software. It has no account and no server, and nothing leaves this device.`}</p>
            {[
              ...kits.map((kit) => kit.credit()),
              t`Pictures: Noto Emoji by Google (Apache-2.0). Type: Fredoka (OFL).`,
              t`The German, Spanish and French texts were made by a language model.`,
            ].map((credit) => (
              <small class="soft">{credit}</small>
            ))}
            <a class="button" href="licences.txt" target="_blank">
              {t`Licences`}
            </a>
          </Section>
        </div>
      </div>
    </Page>
  );
}

export async function open(): Promise<VNode> {
  return <Settings kits={Object.values(await loadKits())} />;
}
