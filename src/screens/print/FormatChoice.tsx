import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Choice } from '../../ui/Choice.tsx';
import { type Format, FORMATS } from './Sheets.tsx';

export function FormatChoice({ format, onChange }: { format: Format; onChange(format: Format): void }): VNode {
  const options = FORMATS.map((one) => ({ value: one, label: one }));
  return <Choice title={t`Paper`} look="pills" value={format} onChange={onChange} options={options} />;
}
