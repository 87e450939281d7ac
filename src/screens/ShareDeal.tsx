import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { canShareText, copyText, shareText } from '../device/files.ts';
import type { Setup } from '../games/game.ts';
import type { Game, Kit } from '../games/kit.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { linkTo } from './route.ts';
import './share-deal.css';

interface ShareDealProps {
  game: Game;
  kit: Kit;
  setup: Setup;
}

function ShareDialog({ game, kit, setup: { size, deal }, onClose }: ShareDealProps & { onClose(): void }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState('');
  const link = new URL(linkTo(game.path, { [game.sizeKey]: size, deal }), location.href).href;

  async function copy(): Promise<void> {
    const isCopied = await copyText(link);
    if (!isCopied) field.current?.select();
    setStatus(isCopied ? t`Copied.` : t`Copying is not allowed here. The link is selected, to copy by hand.`);
  }

  return (
    <Dialog title={t`Share this deal`} hasCloseButton onClose={onClose}>
      <p class="deal-code">
        <small>{`${game.name()} · ${kit.sizeName(size)} · ${t`Code`}`}</small>
        <b>{deal}</b>
      </p>
      <p class="soft">{t`Anyone who opens the link, or types the code into the set-up, gets the same deal.`}</p>
      <input ref={field} class="field" readOnly aria-label={t`Link`} value={link} />
      <div class="buttons">
        <button type="button" class="button honey" onClick={copy}>
          {t`Copy link`}
        </button>
        {canShareText() && (
          <button
            type="button"
            class="button"
            onClick={() =>
              shareText(
                t`Try my deal in Card Den: ${{ game: game.name() }}, ${{ size: kit.sizeName(size) }}, code ${{ code: deal }}`,
                link,
              )
            }
          >
            <Icon name="share" />
            {t`Send`}
          </button>
        )}
      </div>
      <p class="deal-status" role="status">
        {status}
      </p>
    </Dialog>
  );
}

export function ShareDeal(props: ShareDealProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {t`Share this deal`}
      </button>
      {isOpen && <ShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
