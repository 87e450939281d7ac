import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';

export function SoundIsOff(): VNode {
  return (
    <p class="no-voice calm" role="status">
      <Icon name="muted" />
      {t`Turn the sound on to hear the listening cards.`}
    </p>
  );
}
