import { t } from '@lingui/core/macro';
import printer from 'picture:printer';
import trophy from 'picture:trophy';
import type { VNode } from 'preact';
import { pictureUrl } from '../../pictures/pictures.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Lesson as Strip, type LessonStep } from '../../ui/Lesson.tsx';
import { Tile } from '../../ui/Tile.tsx';
import type { Setup } from '../game.ts';
import { Miniature } from './Miniature.tsx';
import { optionsOf } from './sizes.ts';

function callStep(): LessonStep {
  const calling = (
    <>
      <Icon name="sound" />
      <Tile picture={pictureUrl('fox')} />
      <Icon name="right" />
      <Miniature size="3" />
    </>
  );
  return [calling, t`Hear the call. If it is on your card, mark it.`];
}

const withCard = (picture: string, win?: 'line' | 'full'): VNode => (
  <>
    <Miniature size="3" win={win} />
    <Tile picture={picture} />
  </>
);

export function Lesson(setup: Partial<Setup>): VNode {
  const { win } = optionsOf(setup);
  const goal = win === 'full' ? t`Fill your whole card, and shout Bingo!` : t`Fill a line, and shout Bingo!`;
  return <Strip steps={[callStep(), [withCard(trophy, win), goal]]} />;
}

export function CallerLesson(setup: Partial<Setup>): VNode {
  return (
    <Strip
      steps={[
        [withCard(printer), t`Give everyone a numbered card, on paper or on their phone.`],
        callStep(),
        [withCard(trophy, optionsOf(setup).win), t`When somebody shouts Bingo!, check their card by its number.`],
      ]}
    />
  );
}
