import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { installWay } from '../../device/install.ts';
import { CopyLink } from './CopyLink.tsx';
import './in-safari.css';

/** On an iPad or iPhone a link opens in Safari, which shares no records with the app on the home screen. */
export function InSafari(): VNode | null {
  const [link] = useState(location.href);
  if (installWay() !== 'steps') return null;
  return (
    <aside class="in-safari">
      <p>{t`This link opened in Safari. If Card Den is on your home screen, your records are there: copy the link, and paste it in the app.`}</p>
      <CopyLink link={link} />
    </aside>
  );
}
