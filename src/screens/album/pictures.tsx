import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { pictureUrl } from '../../pictures/pictures.ts';
import type { Goal } from '../../rewards/goal.ts';
import { isEarned, type Sticker } from '../../rewards/stickers.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { botSeat } from '../people/company.ts';
import './pictures.css';

export const doneText = (): string =>
  t({ message: 'Done', context: 'tick', comment: 'Said of what has been achieved' });

export function Tick(): VNode {
  return (
    <span class="tick" role="img" aria-label={doneText()}>
      <Icon name="check" />
    </span>
  );
}

/** One that is still to earn has a ring that fills up. Sized by `--avatar`. */
export function StickerPicture({ of: sticker }: { of: Sticker }): VNode {
  return (
    <span class={isEarned(sticker) ? 'sticker earned' : 'sticker'} style={{ '--share': sticker.have / sticker.need }}>
      <img src={pictureUrl(sticker.picture)} alt="" />
    </span>
  );
}

export function GoalPicture({ of: goal }: { of: Goal }): VNode {
  return 'feat' in goal ? <StickerPicture of={goal} /> : <Avatar of={botSeat(goal.level)} />;
}
