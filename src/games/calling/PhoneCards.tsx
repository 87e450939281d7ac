import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { LoopbackNote } from '../../ui/qr/LoopbackNote.tsx';
import { QrCode } from '../../ui/qr/QrCode.tsx';
import './projected.css';

export function phoneCardsTitle(): string {
  return t`Cards on phones`;
}

/** The code that pupils scan from the projector. It leads to `hash`. */
export function PhoneCards({ hash, children }: { hash: string; children?: ComponentChildren }): VNode {
  const link = new URL(hash, location.href).href;
  return (
    <div class="phone-cards">
      <QrCode text={link} />
      <div>
        <p>{t`Scan the code to get a card on your own phone.`}</p>
        {children}
        <a href={hash} dir="ltr" translate={false}>
          {/* Nobody could type the query. */}
          {link.replace(/(#.*)\?.*/, '$1…')}
        </a>
        <LoopbackNote />
      </div>
    </div>
  );
}
