import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';

/** The code that ties a card to its caller. */
export function DealCode({ code }: { code: string }): VNode {
  return (
    <>
      {t`Code`} <bdi translate={false}>{code}</bdi>
    </>
  );
}
