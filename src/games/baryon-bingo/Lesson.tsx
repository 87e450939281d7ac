import { t } from '@lingui/core/macro';
import trophy from 'picture:trophy';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { Lesson as Strip } from '../../ui/Lesson.tsx';
import { Aside } from './Aside.tsx';
import { baryonById } from './baryons.ts';
import { Circle } from './drawings/Circle.tsx';
import { QuarkCoin } from './drawings/Quark.tsx';
import './lesson.css';
import { PhysicsLesson, physicsTitle } from './physics/PhysicsLesson.tsx';
import { COLOURS } from './quarks.ts';

const LAMBDA = baryonById('lambda');
const ONE_RED = [undefined, undefined, 'red'] as const;

export function ShoutPicture(): VNode {
  return (
    <>
      <QuarkCoin colour="red" flavour="strange" />
      <Circle baryon={LAMBDA} />
      <span class="lesson-buzzer" dir="auto">{t`Bary!`}</span>
    </>
  );
}

export function WinPicture(): VNode {
  return (
    <>
      <Circle baryon={LAMBDA} colours={COLOURS.toReversed()} />
      <img class="lesson-prize" src={trophy} alt="" />
    </>
  );
}

/** The original's example, in four pictures. */
export function Lesson(): VNode {
  const secondRed = (
    <>
      <span class="lesson-struck">
        <QuarkCoin colour="red" flavour="down" />
      </span>
      <Circle baryon={LAMBDA} colours={ONE_RED} />
      <QuarkCoin colour="green" flavour="down" />
    </>
  );
  const givingBack = (
    <>
      <span class="lesson-buzzer lesson-struck" dir="auto">{t`Bary!`}</span>
      <Circle baryon={LAMBDA} />
      <Icon name="right" />
      <QuarkCoin colour="red" flavour="strange" />
    </>
  );
  return (
    <>
      <Strip
        steps={[
          [<ShoutPicture />, t`Is the picture on your card? Be first to press Bary!`],
          [secondRed, t`Take only one quark of each colour.`],
          [givingBack, t`Press for the wrong quark, and you give one back.`],
          [<WinPicture />, t`Red, green and blue? Baryon Bingo!`],
        ]}
      />
      <Aside title={physicsTitle()}>
        <PhysicsLesson />
      </Aside>
    </>
  );
}
