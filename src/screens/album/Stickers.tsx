import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { isEarned, type Sticker } from '../../rewards/stickers.ts';
import { Section } from '../Page.tsx';
import { FeatPicture } from './FeatPicture.tsx';
import { goalText } from './feats.ts';
import { doneText, StickerPicture } from './pictures.tsx';

export function countText(stickers: readonly Sticker[]): string {
  const [earned, all] = [stickers.filter(isEarned).length, stickers.length];
  return t`Stickers: ${earned} of ${all}`;
}

export function Stickers({ stickers }: { stickers: Sticker[] }): VNode {
  return (
    <Section title={countText(stickers)}>
      <ul class="stickers">
        {stickers.map((sticker) => {
          const { have, need } = sticker;
          return (
            <li key={sticker.picture}>
              <StickerPicture of={sticker} />
              <FeatPicture of={sticker} />
              <small class="soft">{goalText(sticker)}</small>{' '}
              <span class="unseen">{isEarned(sticker) ? doneText() : t`${have} of ${need}`}</span>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
