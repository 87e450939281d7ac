import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Handover } from '../../device/files.ts';

interface HandOverButtonProps {
  file: File;
  how(file: File): Promise<Handover>;
  class?: string;
  children: ComponentChildren;
}

/** A download shows nothing in a home-screen app, so this says where the file went. */
export function HandOverButton({ file, how, class: kind = '', children }: HandOverButtonProps): VNode {
  const [saved, setSaved] = useState<File>();
  return (
    <>
      <button
        type="button"
        class={`button ${kind}`}
        onClick={async () => setSaved((await how(file)) === 'downloaded' ? file : undefined)}
      >
        {children}
      </button>
      {saved === file && <p class="soft" role="status">{t`Look for “${{ file: file.name }}” in your downloads.`}</p>}
    </>
  );
}
