import { t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { installWay, promptInstall } from '../../device/install.ts';

/** Nothing where the app is installed already, or cannot be. */
export function InstallButton(): VNode | null {
  const [steps, setSteps] = useState<{ InstallSteps: ComponentType<{ onClose(): void }> }>();
  const way = installWay();
  if (!way) return null;
  const showSteps = async (): Promise<void> => setSteps(await import('./InstallSteps.tsx'));
  return (
    <>
      <button type="button" class="button" onClick={way === 'prompt' ? promptInstall : showSteps}>
        {t`Install`}
      </button>
      {steps && <steps.InstallSteps onClose={() => setSteps(undefined)} />}
    </>
  );
}
