import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { handOver, sendFile } from '../../device/files.ts';
import { filmOf, LONGEST_SECONDS } from '../../sending/frames.ts';
import { SAFE_LINK } from '../../sending/link.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { LoopbackNote } from '../../ui/qr/LoopbackNote.tsx';
import { QrCode } from '../../ui/qr/QrCode.tsx';
import { CopyLink } from '../links/CopyLink.tsx';
import { HandOverButton } from './HandOverButton.tsx';
import { flickerText, MovingCode } from './MovingCode.tsx';
import './parcel.css';
import type { Offered } from './use-wrapped.ts';
import type { Wrapped } from './wrap.ts';

interface ParcelProps extends Offered {
  title: string;
  longestCode: number;
  /** A file is what was meant, so nothing says why there is no link. */
  isPresent?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

function whyNoCode({ link }: Wrapped): string {
  if (link && link.length > SAFE_LINK)
    return t`This link is so long that chat and mail programs may cut it. Send the file.`;
  return t`This is too big for a link or a QR code. Send the file.`;
}

/** A dialog that offers something as a code, a link and a file. */
export function Parcel({ title, wrapped, isOutdated, longestCode, isPresent, onClose, children }: ParcelProps): VNode {
  const { link, file } = wrapped ?? {};
  const code = link && link.length <= longestCode ? link : undefined;
  const film = useMemo(() => (link && !code ? filmOf(link) : undefined), [link, code]);
  const moving = film && film.seconds <= LONGEST_SECONDS ? film : undefined;
  const isFileFirst = !link || link.length > SAFE_LINK;
  return (
    <Dialog
      title={title}
      class={code || moving || !wrapped ? 'parcel coded' : 'parcel'}
      hasCloseButton
      onClose={onClose}
    >
      {code && <QrCode text={code} />}
      {moving && <MovingCode film={moving} />}
      <div class="parcel-side">
        {moving && (
          <p>
            {t`Only “Scan a code” in Card Den reads a moving code.`} {flickerText()}
          </p>
        )}
        {children}
        {wrapped && !file && <p class="problem" role="alert">{t`This is too big to send.`}</p>}
        {file && isFileFirst && !isPresent && <p>{whyNoCode(wrapped!)}</p>}
        {file && (
          <fieldset class="parcel-side" disabled={isOutdated}>
            {isFileFirst && (
              <HandOverButton file={file} how={sendFile} class="honey">{t`Send the file`}</HandOverButton>
            )}
            {link && <CopyLink link={link} words={isFileFirst ? undefined : title} isQuiet={isFileFirst} />}
            <HandOverButton file={file} how={handOver}>{t`Save as a file`}</HandOverButton>
          </fieldset>
        )}
        {link && <LoopbackNote />}
      </div>
    </Dialog>
  );
}
