import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';

export function NoSoundNote(): VNode {
  return <p class="soft">{t`Pairs with a listening card are left out, since paper has no sound.`}</p>;
}
