import { t } from '@lingui/core/macro';
import basket from 'picture:basket';
import barrier from 'picture:construction';
import die from 'picture:game-die';
import trophy from 'picture:trophy';
import type { VNode } from 'preact';
import { pictureUrl } from '../../pictures/pictures.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Lesson as Strip } from '../../ui/Lesson.tsx';
import { Tile } from '../../ui/Tile.tsx';
import type { Setup } from '../game.ts';
import { teamStep } from '../memory/team-step.tsx';
import { Pips } from './Pips.tsx';

const bear = (left = 3): VNode => (
  <Tile picture={pictureUrl('bear')}>
    <Pips size={3} left={left} />
  </Tile>
);

const sign = (picture: string): VNode => <img class="bear-sign" src={picture} alt="" />;

export function Lesson({ team }: Partial<Setup>): VNode {
  const winning = [bear(), bear(), <Icon name="right" />, sign(trophy)];
  return (
    <Strip
      steps={[
        [[bear(), bear(), <Tile />], t`Turn two alike. The dots show how many there are.`],
        [[sign(basket), bear(), bear(), <b>2</b>], t`Take two alike for 2 points…`],
        [
          [sign(die), <span class="bear-three">{[bear(), bear(), bear()]}</span>, <b>5</b>],
          t`…or risk one more card. Three score 5 and four score 10, but a miss scores nothing.`,
        ],
        team ? teamStep(winning) : [winning, t`After a match you go again. The most points win.`],
        [[bear(1), sign(barrier)], t`A card with no twin left is an obstacle. Turning it ends your turn.`],
      ]}
    />
  );
}
