import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { nextGoal } from '../../rewards/goal.ts';
import { isEarned, stickersOf } from '../../rewards/stickers.ts';
import type { Tally } from '../../rewards/tally.ts';
import { players } from '../../storage/shelves.ts';
import { Icon } from '../../ui/Icon.tsx';
import { linkTo } from '../route.ts';
import './album.css';
import { goalLink, goalText } from './feats.ts';
import { GoalPicture, StickerPicture } from './pictures.tsx';
import { countText } from './Stickers.tsx';

const STICKERS_SHOWN = 4;

/** For Progress: the next goal, and the way to the album. */
export function Rewards({ player, tally }: { player: string; tally: Tally }): VNode {
  const showStars = players.get(player)?.showStars ?? true;
  const stickers = stickersOf(tally, showStars);
  const earned = stickers.filter(isEarned);
  const goal = nextGoal(tally, showStars);
  return (
    <div class="rewards">
      {goal && (
        <a class="panel" href={goalLink(goal)}>
          <GoalPicture of={goal} />
          <div>
            <h2>{t`Next goal`}</h2>
            <p class="soft">{goalText(goal)}</p>
          </div>
          <Icon name="play" />
        </a>
      )}
      <a class="panel" href={linkTo('album', { player })}>
        <span class="sticker-pile">
          {(earned.length ? earned.slice(-STICKERS_SHOWN) : stickers.slice(0, 1)).map((sticker) => (
            <StickerPicture of={sticker} />
          ))}
        </span>
        <div>
          <h2>{t`Album`}</h2>
          <p class="soft">{countText(stickers)}</p>
        </div>
        <Icon name="right" />
      </a>
    </div>
  );
}
