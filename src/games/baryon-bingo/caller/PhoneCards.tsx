import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { LoopbackNote } from '../../../ui/qr/LoopbackNote.tsx';
import { QrCode } from '../../../ui/qr/QrCode.tsx';
import './projected.css';

const CARD_LINK = '#/bingo/card';

export function phoneCardsTitle(): string {
  return t`Cards on phones`;
}

/** The code that pupils scan from the projector. */
export function PhoneCards(): VNode {
  const link = new URL(CARD_LINK, location.href).href;
  return (
    <div class="phone-cards">
      <QrCode text={link} />
      <div>
        <p>{t`Scan the code to get a card on your own phone.`}</p>
        <a href={CARD_LINK} dir="ltr" translate={false}>
          {link}
        </a>
        <LoopbackNote />
      </div>
    </div>
  );
}
