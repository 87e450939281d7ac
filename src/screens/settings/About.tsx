import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { offline, update } from '../../device/offline.ts';
import { isPersistent } from '../../device/persistence.ts';
import type { Kit } from '../../games/kit.ts';
import { InstallButton } from '../install/InstallButton.tsx';
import { OFFLINE_TEXTS } from '../install/offline-texts.ts';
import { Section } from '../Page.tsx';

export function ThisDevice(): VNode {
  return (
    <Section title={t`On this device`}>
      {offline.value !== 'unknown' && <p>{t(OFFLINE_TEXTS[offline.value])}</p>}
      <p class="soft">
        {isPersistent.value
          ? t`Persistent storage is granted: the browser will not clear your games to make room.`
          : t`Persistent storage is not granted yet, so the browser may clear your games if it runs short of room. Installing helps, and a backup keeps them safe.`}
      </p>
      {update.value && <p>{t`A new version is ready. It starts on Home, once no game is open.`}</p>}
      <InstallButton />
    </Section>
  );
}

export function About({ kits }: { kits: Kit[] }): VNode {
  const version = import.meta.env.VERSION as string;
  const lines = [
    t`Card Den ${version} is free software. It has no account and no server, and nothing leaves this device.`,
    ...kits.map((kit) => kit.credit()),
    t`Pictures: Noto Emoji by Google (Apache-2.0). Type: Fredoka (OFL).`,
    t`The translations were made by a language model.`,
  ];
  return (
    <section class="about">
      <h2 class="unseen">{t`About`}</h2>
      <p class="soft">
        {lines.map((line) => (
          <span>{line} </span>
        ))}
      </p>
      <a class="button" href="licences.txt" target="_blank">
        {t`Licences`}
      </a>
    </section>
  );
}
