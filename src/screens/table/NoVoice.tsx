import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';

/** It fades by itself, and lets taps through. */
export function NoVoice(): VNode {
  return (
    <p class="no-voice calm" role="status">
      <Icon name="muted" />
      {t`This device has no voice for that language, so the names stay silent.`}
    </p>
  );
}
