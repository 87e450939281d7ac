import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Lesson } from '../../ui/Lesson.tsx';
import { ExportBackupButton } from '../backup/ExportButton.tsx';
import './install-steps.css';

/** Safari on iPad and iPhone offers no prompt, so the steps are shown. */
export function InstallSteps({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={t`Add to your home screen`} class="install-steps" hasCloseButton onClose={onClose}>
      <Lesson
        steps={[
          [
            <span class="tile">
              <Icon name="share" />
            </span>,
            t`Tap Share in Safari’s bar.`,
          ],
          [
            <span class="tile">
              <Icon name="boxedPlus" />
            </span>,
            t`Choose “Add to Home Screen”.`,
          ],
          [
            <img class="tile" src="icons/apple-touch-icon.png" alt="" />,
            t`Open Card Den from there once, while online.`,
          ],
        ]}
      />
      <p>{t`The home-screen app starts with its own empty storage. To take your players and results along, export a backup here and import it there, in Settings.`}</p>
      <ExportBackupButton />
    </Dialog>
  );
}
