import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { canShareText, copyText, shareText } from '../../device/files.ts';
import { Icon } from '../../ui/Icon.tsx';
import './copy-link.css';

/** A link to copy or, with `words` to go before it, to hand to the device's share sheet. */
export function CopyLink({ link, words, isQuiet }: { link: string; words?: string; isQuiet?: boolean }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState('');
  const [hasFailed, setFailed] = useState(false);

  async function copy(): Promise<void> {
    const isCopied = await copyText(link);
    if (!isCopied) field.current?.select();
    setStatus(isCopied ? t`Copied.` : t`Copying is not allowed here. The link is selected, to copy by hand.`);
  }

  return (
    <div class="copy-link">
      <input ref={field} class="field" dir="ltr" readOnly aria-label={t`Link`} value={link} />
      <button type="button" class={isQuiet ? 'button' : 'button honey'} onClick={copy}>
        <Icon name="copy" />
        {t`Copy link`}
      </button>
      {words && canShareText() && (
        <button type="button" class="button" onClick={async () => setFailed(!(await shareText(words, link)))}>
          <Icon name="share" />
          {t`Send`}
        </button>
      )}
      <p role="status">{status}</p>
      {hasFailed && <p class="problem" role="alert">{t`This device could not send the link. Copy it instead.`}</p>}
    </div>
  );
}
