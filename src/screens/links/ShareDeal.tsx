import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isReadyMade } from '../../decks/entry.ts';
import type { Game, Kit } from '../../games/kit.ts';
import { dotted } from '../../language/format.ts';
import type { Play } from '../../storage/formats.ts';
import { twinsDeckOf } from '../../storage/index-keys.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { CopyLink } from './CopyLink.tsx';
import { guard } from '../lock/guard.tsx';
import { linkTo } from '../route.ts';
import './share-deal.css';

interface ShareDealProps extends Pick<Play, 'setup' | 'deck'> {
  game: Game;
  kit: Kit;
}

function linkFor({ game, setup, deck }: ShareDealProps): string {
  const query = {
    [game.sizeKey]: setup.size,
    cards: setup.open ? 'open' : undefined,
    ...setup.options,
    with: (game.sideOnCards ? deck : twinsDeckOf({ deck }))?.id,
    deal: setup.deal,
  };
  return new URL(linkTo(game.path, query), location.href).href;
}

function ShareDialog({ onClose, ...props }: ShareDealProps & { onClose(): void }): VNode {
  const { size: sizeId, deal: code } = props.setup;
  const [game, size] = [props.game.name(), props.kit.sizeName(sizeId)];
  return (
    <Dialog title={t`Share this deal`} hasCloseButton onClose={onClose}>
      <p class="deal-code">
        <small>{dotted(game, size, t`Code`)}</small>
        <b translate={false}>{code}</b>
      </p>
      <p class="soft">{t`Anyone who opens the link, or types the code into the set-up, gets the same deal.`}</p>
      {twinsDeckOf(props) && !isReadyMade(props.deck!.id) && (
        <p class="soft">{t`They need your deck too. Send it from the deck’s page.`}</p>
      )}
      <CopyLink link={linkFor(props)} words={t`Try my deal in Card Den: ${game}, ${size}, code ${code}`} />
    </Dialog>
  );
}

export function ShareDeal(props: ShareDealProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => guard(() => setOpen(true))}>
        <Icon name="share" />
        {t`Share this deal`}
      </button>
      {isOpen && <ShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
