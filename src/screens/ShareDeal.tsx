import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { canShareText, copyText, shareText } from '../device/files.ts';
import type { Setup } from '../games/game.ts';
import type { Game, Kit } from '../games/kit.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { linkTo } from './route.ts';
import './share-deal.css';
import { t } from './texts/table.ts';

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
    setStatus(isCopied ? t.copied : t.notCopied);
  }

  return (
    <Dialog title={t.shareDeal} hasCloseButton onClose={onClose}>
      <p class="deal-code">
        <small>{`${game.name()} · ${kit.sizeName(size)} · ${t.code}`}</small>
        <b>{deal}</b>
      </p>
      <p class="soft">{t.shareHow}</p>
      <input ref={field} class="field" readOnly aria-label={t.link} value={link} />
      <div class="buttons">
        <button type="button" class="button honey" onClick={copy}>
          {t.copyLink}
        </button>
        {canShareText() && (
          <button
            type="button"
            class="button"
            onClick={() => shareText(t.shareWords(game.name(), kit.sizeName(size), deal), link)}
          >
            <Icon name="share" />
            {t.send}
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
        {t.shareDeal}
      </button>
      {isOpen && <ShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
