import type { VNode } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Lesson } from '../../ui/Lesson.tsx';
import { ExportBackupButton } from '../backup/ExportButton.tsx';
import { t } from '../texts/settings.ts';
import './install-steps.css';

/** Safari on iPad and iPhone offers no prompt, so the steps are shown. */
export function InstallSteps({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={t.installTitle} class="install-steps" hasCloseButton onClose={onClose}>
      <Lesson
        steps={[
          [
            <span class="tile">
              <Icon name="share" />
            </span>,
            t.installShare,
          ],
          [
            <span class="tile">
              <Icon name="boxedPlus" />
            </span>,
            t.installAdd,
          ],
          [<img class="tile" src="icons/apple-touch-icon.png" alt="" />, t.installOpen],
        ]}
      />
      <p>{t.installEmpty}</p>
      <ExportBackupButton />
    </Dialog>
  );
}
