import { t } from '@lingui/core/macro';
import hand from 'picture:backhand-index-pointing-up';
import type { VNode } from 'preact';
import { pictureUrl } from '../../pictures/pictures.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Lesson as Strip } from '../../ui/Lesson.tsx';
import { Tile } from '../../ui/Tile.tsx';

export function Lesson(): VNode {
  const fox = (): VNode => <Tile picture={pictureUrl('fox')} />;
  return (
    <Strip
      steps={[
        [
          [
            fox(),
            <Tile>
              <img src={hand} alt="" />
            </Tile>,
          ],
          t`Turn two cards.`,
        ],
        [[fox(), fox(), <Icon name="check" />], t`Twins stay face up, and you go again.`],
        [
          [fox(), <Tile picture={pictureUrl('owl')} />, <Icon name="right" />, <Tile />],
          t`Other cards turn back. Remember where they are!`,
        ],
      ]}
    />
  );
}
