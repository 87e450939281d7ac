import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Kit } from '../../games/kit.ts';
import { dotted } from '../../language/format.ts';
import type { Choices } from '../../session/deal.ts';
import type { DeckOption } from '../deck-parts/options.tsx';

/** What the sender has settled. */
export function SentGame({ kit, deck, choices }: { kit: Kit; deck: DeckOption; choices: Choices }): VNode {
  const { size, open } = choices;
  return (
    <div class="sent-game">
      <kit.SizePicture size={size} />
      <h2>
        <bdi translate={false}>{deck.label}</bdi>
      </h2>
      <p>{dotted(kit.sizeName(size), open && t`Face-up cards`)}</p>
    </div>
  );
}
