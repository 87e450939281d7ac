import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { Lesson as Strip } from '../../../ui/Lesson.tsx';
import type { Kit } from '../../kit.ts';
import { baryonById } from '../baryons.ts';
import { NEXT_KEY } from '../Call.tsx';
import { Circle } from '../drawings/Circle.tsx';
import { QuarkCoin } from '../drawings/Quark.tsx';
import { wordsFor } from '../events.ts';
import { ShoutPicture, WinPicture } from '../Lesson.tsx';
import { paceChoice } from '../pace-choice.tsx';
import { t } from '../texts/caller.ts';
import { t as play } from '../texts/play.ts';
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
        [calling, t.lessonCall],
        [<ShoutPicture />, t.lessonShout],
        [<WinPicture />, t.lessonCheck],
      ]}
    />
  );
}

export const callerKit: Kit<Caller, CallerView> = {
  rules,
  hasTurns: false,
  ...paceChoice,
  Lesson,
  credit: () => play.credit,
  loadPaper: async () => (await import('../paper/paper.tsx')).paper,
  keys: () => [
    [NEXT_KEY.toUpperCase(), play.nextQuark],
    [CHECK_KEY.toUpperCase(), t.check],
  ],
  Board,
  events: (before, after) =>
    after.called
      .slice(before.called.length)
      .map(wordsFor)
      .map((words) => ({ sound: 'call', speak: words, announce: words })),
};
