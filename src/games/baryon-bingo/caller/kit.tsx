import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { Lesson as Strip } from '../../../ui/Lesson.tsx';
import { NEXT_KEY } from '../../calling/NextCall.tsx';
import { PhoneCards, phoneCardsTitle } from '../../calling/PhoneCards.tsx';
import type { GameEvent, Kit } from '../../kit.ts';
import { Aside } from '../Aside.tsx';
import { baryonById } from '../baryons.ts';
import { Circle } from '../drawings/Circle.tsx';
import { QuarkCoin } from '../drawings/Quark.tsx';
import { ShoutPicture, WinPicture } from '../Lesson.tsx';
import { quarkName } from '../names.ts';
import { PhysicsLesson, physicsTitle } from '../physics/PhysicsLesson.tsx';
import { sharedKit } from '../shared-kit.tsx';
import { Board, CARD_LINK, CHECK_KEY } from './Board.tsx';
import { checkTitle } from './Check.tsx';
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
    <>
      <Strip
        steps={[
          [calling, t`Give everyone a paper card. This device calls the quarks.`],
          [<ShoutPicture />, t`The first to shout Bary! gets the paper quark, if they can use it.`],
          [<WinPicture />, t`When somebody shouts Baryon Bingo!, check their three quarks.`],
        ]}
      />
      <Aside title={physicsTitle()}>
        <PhysicsLesson />
      </Aside>
      <Aside title={phoneCardsTitle()}>
        <PhoneCards hash={CARD_LINK} />
      </Aside>
    </>
  );
}

/** A call is heard when it is made, and again when it comes back. */
function events(before: CallerView, after: CallerView): GameEvent[] {
  const isRunning = ({ phase, brokenOffAt }: CallerView): boolean => phase === 'call' && brokenOffAt === null;
  if (isRunning(before) || !isRunning(after)) return [];
  const words = quarkName(after.called.at(-1)!);
  return [{ sound: 'call', speak: words, announce: words }];
}

export const callerKit: Kit<Caller, CallerView> = {
  rules,
  ...sharedKit,
  Lesson,
  keys: () => [
    [NEXT_KEY.toUpperCase(), t`Next quark`],
    ['→', t`Next quark, also with Space, Page Down or a clicker`],
    [CHECK_KEY.toUpperCase(), checkTitle()],
  ],
  Board,
  events,
};
