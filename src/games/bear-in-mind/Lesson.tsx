import basket from 'picture:basket';
import barrier from 'picture:construction';
import die from 'picture:game-die';
import type { VNode } from 'preact';
import { pictureUrl } from '../../pictures/pictures.ts';
import { Lesson as Strip } from '../../ui/Lesson.tsx';
import { Tile } from '../../ui/Tile.tsx';
import { Pips } from './Pips.tsx';
import { t } from './texts/play.ts';

const bear = (left = 3): VNode => (
  <Tile picture={pictureUrl('bear')}>
    <Pips size={3} left={left} />
  </Tile>
);

const sign = (picture: string): VNode => <img class="bear-sign" src={picture} alt="" />;

export function Lesson(): VNode {
  return (
    <Strip
      steps={[
        [[bear(), bear(), <Tile />], t.lessonSets],
        [[sign(basket), bear(), bear(), <b>2</b>], t.lessonTake],
        [[sign(die), <span class="bear-three">{[bear(), bear(), bear()]}</span>, <b>5</b>], t.lessonRisk],
        [[bear(1), sign(barrier)], t.obstacleHint],
      ]}
    />
  );
}
