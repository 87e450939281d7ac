import type { ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { installWay, promptInstall } from '../../device/install.ts';
import { loadTexts } from '../../language/texts.ts';
import { t } from '../texts/home.ts';

/** Nothing where the app is installed already, or cannot be. */
export function InstallButton(): VNode | null {
  const [steps, setSteps] = useState<{ InstallSteps: ComponentType<{ onClose(): void }> }>();
  const way = installWay();
  if (!way) return null;
  async function showSteps(): Promise<void> {
    const module = await import('../settings/InstallSteps.tsx');
    await loadTexts();
    setSteps(module);
  }
  return (
    <>
      <button type="button" class="button" onClick={way === 'prompt' ? promptInstall : showSteps}>
        {t.install}
      </button>
      {steps && <steps.InstallSteps onClose={() => setSteps(undefined)} />}
    </>
  );
}
