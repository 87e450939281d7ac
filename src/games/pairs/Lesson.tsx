import { t } from '@lingui/core/macro';
import hand from 'picture:backhand-index-pointing-up';
import type { VNode } from 'preact';
import { pictureUrl } from '../../pictures/pictures.ts';
import { Icon } from '../../ui/Icon.tsx';
import { type LessonStep, Lesson as Strip } from '../../ui/Lesson.tsx';
import { Tile } from '../../ui/Tile.tsx';
import type { Setup } from '../game.ts';
import { teamStep } from '../memory/team-step.tsx';

const tile = (name: string): VNode => <Tile picture={pictureUrl(name)} />;

export function Lesson({ open, team }: Partial<Setup>): VNode {
  const finger = <img src={hand} alt="" />;
  const match = [tile('fox'), tile('fox'), <Icon name="check" />];
  const matchStep: LessonStep = team ? teamStep(match) : [match, t`Twins stay face up, and you go again.`];
  const steps: LessonStep[] = open
    ? [[[tile('fox'), tile('owl'), tile('fox')], t`Tap a card, then its twin. Tap it again to let it go.`], matchStep]
    : [
        [[tile('fox'), <Tile>{finger}</Tile>], t`Turn two cards.`],
        matchStep,
        [
          [tile('fox'), tile('owl'), <Icon name="right" />, <Tile />],
          t`Other cards turn back. Remember where they are!`,
        ],
      ];
  return <Strip steps={steps} />;
}
