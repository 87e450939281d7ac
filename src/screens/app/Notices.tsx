import type { VNode } from 'preact';
import { loadTexts } from '../../language/texts.ts';
import { justSetAside } from '../../storage/aside.ts';
import { trouble } from '../../storage/writing.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { route } from '../route.ts';
import { t } from '../texts/home.ts';

function BackupOffer(): VNode | null {
  const module = useLoaded(async () => {
    // Without the button, the notice must still show.
    const loaded = await import('../backup/ExportButton.tsx').catch(() => undefined);
    await loadTexts().catch(() => {});
    return loaded;
  }, []);
  return module ? <module.ExportBackupButton /> : null;
}

/** What is wrong with storage, over every screen. */
export function Notices(): VNode {
  return (
    <div class="notices">
      {trouble.value && (
        <div class="notice">
          <p role="alert">{t.trouble[trouble.value]}</p>
          {route.value.path !== 'settings' && <BackupOffer />}
          {trouble.value === 'unreachable' && (
            <button type="button" class="button" onClick={() => location.reload()}>
              {t.reload}
            </button>
          )}
        </div>
      )}
      {justSetAside.value && (
        <div class="notice">
          <p role="alert">{t.setAside[justSetAside.value]}</p>
          <button type="button" class="button" onClick={() => (justSetAside.value = null)}>
            {t.understood}
          </button>
        </div>
      )}
    </div>
  );
}
