import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encodeQR } from 'qr';
import './qr-code.css';

/** A screen has no smudges to correct, so the least correction gives the largest squares. The border is the standard's. */
const OPTIONS = { ecc: 'low', border: 4 } as const;

/** A square as wide as its parent, or as `--qr-code`. Throws for a text of more than 2,953 bytes. */
export function QrCode({ text }: { text: string }): VNode {
  const picture = useMemo(() => encodeURIComponent(encodeQR(text, 'svg', OPTIONS)), [text]);
  return <img class="qr-code" src={`data:image/svg+xml,${picture}`} alt={t`QR code`} />;
}
