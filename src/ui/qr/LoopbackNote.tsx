import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';

const LOOPBACK = /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/;

/** Goes beside a link or a code, where the app's address means nothing to another device. */
export function LoopbackNote(): VNode | null {
  if (!LOOPBACK.test(location.hostname)) return null;
  return (
    <p class="soft">{t`This address works only on this device. Others must scan or paste it from inside their own Card Den.`}</p>
  );
}
