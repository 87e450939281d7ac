import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Lesson as Strip } from '../../../ui/Lesson.tsx';
import { baryonById } from '../baryons.ts';
import { Circle, SlotMark } from '../drawings/Circle.tsx';
import { QuarkCoin, SQUARE } from '../drawings/Quark.tsx';
import '../lesson.css';
import { chargeText, COLOURS, FLAVOURS } from '../quarks.ts';
import { Blend } from './Blend.tsx';
import { colourQuestion } from './question-words.ts';

export function physicsTitle(): string {
  return t({ message: 'What is a baryon?', comment: 'The title of the physics lesson, and its button' });
}

/** The real particles behind the game, in four pictures. */
export function PhysicsLesson(): VNode {
  const flavours = FLAVOURS.map((flavour) => (
    <span key={flavour} class="lesson-flavour">
      <svg viewBox={SQUARE}>
        <SlotMark flavour={flavour} />
      </svg>
      <b dir="ltr">{chargeText(flavour)}</b>
    </span>
  ));
  const colours = COLOURS.map((colour) => <QuarkCoin key={colour} colour={colour} flavour="up" />);
  const baryons = (['proton', 'neutron'] as const).map((id) => (
    <Circle key={id} baryon={baryonById(id)} colours={COLOURS} />
  ));
  const { ask, answer } = colourQuestion();
  return (
    <Strip
      steps={[
        [
          flavours,
          t`Quarks are tiny building blocks of matter. This game has four of their six flavours, each with its electric charge.`,
        ],
        [colours, t`Each quark also has a colour charge: red, green or blue. These are only names, not real colours.`],
        [baryons, t`A baryon is three quarks, bound by the strong force. Protons and neutrons are baryons.`],
        [<Blend />, `${ask} ${answer}`],
      ]}
    />
  );
}
