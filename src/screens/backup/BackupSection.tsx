import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { lastBackup } from '../../backup/export.ts';
import { dateText } from '../../language/format.ts';
import './backup.css';
import { ExportBackupButton, ExportCsvButtons } from './ExportButton.tsx';
import { ImportButton } from './ImportButton.tsx';

export function BackupSection(): VNode {
  const last = lastBackup();
  return (
    <div class="backup">
      <p class="soft">{t`A backup is one file with every player, result and game in progress. Keep it safe, or take it to another device.`}</p>
      <b>{last ? t`Last backup: ${{ date: dateText(last) }}` : t`No backup yet`}</b>
      <div class="buttons">
        <ExportBackupButton />
        <ImportButton />
        <ExportCsvButtons />
      </div>
    </div>
  );
}
