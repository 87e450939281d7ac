import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { offline } from '../../device/offline.ts';
import { Icon } from '../../ui/Icon.tsx';
import { InstallButton } from '../install/InstallButton.tsx';
import { OFFLINE_TEXTS } from '../install/offline-texts.ts';

/** Whether the app works offline, and the way to install it. */
export function OnThisDevice(): VNode {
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
