import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';

/** For a caller on a device that cannot be kept awake. */
export function AwakeAdvice(): VNode {
  return (
    <p class="caller-advice">
      {t({
        message: 'To keep this screen on, set Auto-Lock to Never in the device’s settings.',
        comment: 'Auto-Lock and Never as the settings of an iPad name them',
      })}
    </p>
  );
}
