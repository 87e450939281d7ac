import { t } from '@lingui/core/macro';
import camera from 'picture:camera';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import type { Kit } from '../../games/kit.ts';
import { loadKits } from '../../games/load-kits.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { Switch } from '../../ui/Choice.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { BackupSection } from '../backup/BackupSection.tsx';
import { Guarded } from '../lock/guard.tsx';
import { lockHint } from '../lock/LockOffer.tsx';
import { Page, Section } from '../Page.tsx';
import { PlayerList } from '../players/PlayerList.tsx';
import { About, ThisDevice } from './About.tsx';
import { Language, LooksAndSound } from './Preferences.tsx';
import './settings.css';

function Family(): VNode {
  return (
    <Section title={t`Players`}>
      <PlayerList />
      <Switch
        label={t`Grown-ups’ lock`}
        hint={lockHint()}
        on={!!setting('lock')}
        onChange={(on) => changeSetting('lock', on)}
      />
      <a class="button" href="#/swap">
        <Icon name="qr" />
        {t`Swap with another device`}
      </a>
      <a class="button" href="#/bin">
        <Icon name="bin" />
        {t`Recently removed`}
      </a>
    </Section>
  );
}

function Cards(): VNode {
  return (
    <Section title={t`Cards`}>
      <div class="buttons">
        <a class="button" href="#/decks?at=photos">
          <img src={camera} alt="" />
          {t`Own photos`}
        </a>
        <a class="button" href="#/print">
          <img src={printer} alt="" />
          {t`Print cards`}
        </a>
      </div>
    </Section>
  );
}

function Settings({ kits }: { kits: Kit[] }): VNode {
  return (
    <Page title={t`Settings`} class="settings">
      <div class="settings-groups">
        <Family />
        <LooksAndSound />
        <Cards />
        <Section title={t`Backup`}>
          <BackupSection />
        </Section>
        <ThisDevice />
      </div>
      <Language />
      <About kits={kits} />
    </Page>
  );
}

export async function open(): Promise<VNode> {
  return (
    <Guarded>
      <Settings kits={Object.values(await loadKits())} />
    </Guarded>
  );
}
