import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { Lesson as Strip } from '../../../ui/Lesson.tsx';
import type { Kit } from '../../kit.ts';
import { baryonById } from '../baryons.ts';
import { NEXT_KEY } from '../Call.tsx';
import { Circle } from '../drawings/Circle.tsx';
import { QuarkCoin } from '../drawings/Quark.tsx';
import { ShoutPicture, WinPicture } from '../Lesson.tsx';
import { quarkName } from '../names.ts';
import { sharedKit } from '../shared-kit.tsx';
import { Board, CHECK_KEY } from './Board.tsx';
import { type Caller, type CallerView, rules } from './rules.ts';

function Lesson(): VNode {
  const calling = (
    <>
      <Icon name="sound" />
      <QuarkCoin colour="blue" flavour="up" />
      <Circle baryon={baryonById('proton')} />
    </>
  );
  return (
    <Strip
      steps={[
        [calling, t`Give everyone a paper card. This device calls the quarks.`],
        [<ShoutPicture />, t`The first to shout Bary! gets the paper quark, if they can use it.`],
        [<WinPicture />, t`When somebody shouts Baryon Bingo!, check their three quarks.`],
      ]}
    />
  );
}

export const callerKit: Kit<Caller, CallerView> = {
  rules,
  ...sharedKit,
  Lesson,
  keys: () => [
    [NEXT_KEY.toUpperCase(), t`Next quark`],
    [CHECK_KEY.toUpperCase(), t`Check a baryon`],
  ],
  Board,
  events: (before, after) =>
    after.called
      .slice(before.called.length)
      .map(quarkName)
      .map((words) => ({ sound: 'call', speak: words, announce: words })),
};
