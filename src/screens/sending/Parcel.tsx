import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { handOver, sendFile } from '../../device/files.ts';
import { SAFE_LINK } from '../../sending/link.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { LoopbackNote } from '../../ui/qr/LoopbackNote.tsx';
import { QrCode } from '../../ui/qr/QrCode.tsx';
import { CopyLink } from '../links/CopyLink.tsx';
import './parcel.css';
import type { Wrapped } from './wrap.ts';

interface ParcelProps {
  title: string;
  /** Undefined while there is nothing to send yet. */
  wrapped: Wrapped | undefined;
  longestCode: number;
  onClose(): void;
  children: ComponentChildren;
}

function whyNoCode({ link }: Wrapped): string {
  if (link && link.length > SAFE_LINK)
    return t`This link is so long that chat and mail programs may cut it. Send the file.`;
  if (link) return t`This is too long for a QR code. Send the link or the file.`;
  return t`This is too big for a link or a QR code. Send the file.`;
}

/** A dialog that offers something as a code, a link and a file. */
export function Parcel({ title, wrapped, longestCode, onClose, children }: ParcelProps): VNode {
  const { link, file } = wrapped ?? {};
  const code = link && link.length <= longestCode ? link : undefined;
  const isFileFirst = !link || link.length > SAFE_LINK;
  return (
    <Dialog title={title} class={code || !wrapped ? 'parcel coded' : 'parcel'} hasCloseButton onClose={onClose}>
      {code && <QrCode text={code} />}
      <div class="parcel-side">
        {children}
        {wrapped && !file && <p class="problem" role="alert">{t`This is too big to send.`}</p>}
        {file && !code && <p>{whyNoCode(wrapped!)}</p>}
        {file && isFileFirst && (
          <button type="button" class="button honey" onClick={() => sendFile(file)}>{t`Send the file`}</button>
        )}
        {link && <CopyLink link={link} words={isFileFirst ? undefined : title} isQuiet={isFileFirst} />}
        {file && (
          <button type="button" class="button" onClick={() => handOver(file)}>
            {t`Save as a file`}
          </button>
        )}
        {link && <LoopbackNote />}
      </div>
    </Dialog>
  );
}
