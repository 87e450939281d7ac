import type { VNode } from 'preact';
import { lastBackup } from '../../backup/export.ts';
import { dateText } from '../../language/format.ts';
import { t } from '../texts/backup.ts';
import './backup.css';
import { ExportBackupButton, ExportCsvButton } from './ExportButton.tsx';
import { ImportButton } from './ImportButton.tsx';

export function BackupSection(): VNode {
  const last = lastBackup();
  return (
    <div class="backup">
      <p class="soft">{t.about}</p>
      <b>{last ? t.lastBackup(dateText(last)) : t.noBackup}</b>
      <div class="buttons">
        <ExportBackupButton />
        <ImportButton />
        <ExportCsvButton />
      </div>
    </div>
  );
}
