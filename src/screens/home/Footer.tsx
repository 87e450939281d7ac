import { msg, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { offline } from '../../device/offline.ts';
import { Icon } from '../../ui/Icon.tsx';
import { InstallButton } from './InstallButton.tsx';

export const OFFLINE_TEXTS = {
  loading: msg`Getting ready for offline play…`,
  ready: msg`Ready for offline play`,
  insecure: msg`Games are saved here, but installing and offline play need an https address.`,
  unsupported: msg`This browser cannot keep the app for offline play.`,
};

/** Whether the app works offline, and the way to install it. */
export function Footer(): VNode {
  return (
    <>
      <p class="soft" role="status">
        {offline.value === 'ready' && <Icon name="check" />}
        {offline.value !== 'unknown' && t(OFFLINE_TEXTS[offline.value])}
      </p>
      <InstallButton />
    </>
  );
}
