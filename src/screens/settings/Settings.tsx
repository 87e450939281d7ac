import camera from 'picture:camera';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import { offline, update } from '../../device/offline.ts';
import { isPersistent } from '../../device/persistence.ts';
import type { Kit } from '../../games/kit.ts';
import type { Language } from '../../language/language.ts';
import type { Settings as Values } from '../../storage/formats.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { BackupSection } from '../backup/BackupSection.tsx';
import { InstallButton } from '../home/InstallButton.tsx';
import { Page, Section } from '../Page.tsx';
import { PlayerList } from '../players/PlayerList.tsx';
import { loadKits } from '../results/use-results.ts';
import { t as home } from '../texts/home.ts';
import { t as setUp } from '../texts/set-up.ts';
import { t } from '../texts/settings.ts';

/** Each in its own words, so that anybody can find theirs. */
const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', de: 'Deutsch', es: 'Español', fr: 'Français' };

function Preferences(): VNode {
  return (
    <Section title={t.looksAndSound}>
      <Choice
        title={t.language}
        look="pills"
        value={setting('language')}
        onChange={(code) => changeSetting('language', code)}
        options={Object.entries({ auto: t.themes.auto, ...LANGUAGE_NAMES }).map(([value, label]) => ({ value, label }))}
      />
      <Choice
        title={t.theme}
        look="pills"
        value={setting('theme')}
        onChange={(theme) => changeSetting('theme', theme)}
        options={Object.entries(t.themes).map(([theme, label]) => ({ value: theme as Values['theme'], label }))}
      />
      <Switch label={t.sound} on={!setting('muted')} onChange={(on) => changeSetting('muted', !on)} />
      <Switch
        label={t.letterKeys}
        hint={t.letterKeysHint}
        on={setting('letterKeys')}
        onChange={(on) => changeSetting('letterKeys', on)}
      />
    </Section>
  );
}

function Settings({ kits }: { kits: Kit[] }): VNode {
  return (
    <Page title={home.settings}>
      <div class="columns">
        <div>
          <Section title={home.players}>
            <PlayerList />
          </Section>
          <Preferences />
          <Section title={t.cards}>
            <div class="buttons">
              <a class="button" href="#/decks">
                <img src={camera} alt="" />
                {setUp.ownPhotos}
              </a>
              <a class="button" href="#/print">
                <img src={printer} alt="" />
                {setUp.print}
              </a>
            </div>
          </Section>
        </div>
        <div>
          <Section title={t.backup}>
            <BackupSection />
          </Section>
          <Section title={t.thisDevice}>
            {offline.value !== 'unknown' && <p>{home.offline[offline.value]}</p>}
            <p>{isPersistent.value ? t.persistent : t.notPersistent}</p>
            {update.value && <p>{t.updateWaits}</p>}
            <InstallButton />
          </Section>
          <Section title={t.about}>
            <p>{t.version(import.meta.env.VERSION as string)}</p>
            {[...kits.map((kit) => kit.credit()), t.artCredit, t.translationCredit].map((credit) => (
              <small class="soft">{credit}</small>
            ))}
            <a class="button" href="licences.txt" target="_blank">
              {t.licences}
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
