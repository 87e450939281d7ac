import type { VNode } from 'preact';
import type { Baryon } from '../baryons.ts';
import { BaryonSymbol } from '../drawings/BaryonCard.tsx';
import { Circle } from '../drawings/Circle.tsx';
import { baryonName, quarkName } from '../names.ts';
import { Facts } from '../physics/Facts.tsx';
import { questionOn } from '../physics/question-words.ts';
import type { Colours } from '../quarks.ts';
import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './showcase.css';

interface ShowcaseProps {
  baryon: Baryon;
  colours: Colours;
  isAnswered: boolean;
  onAnswer(): void;
}

/** A baryon that has passed its check, large enough for the back row. */
export function Showcase({ baryon, colours, isAnswered, onAnswer }: ShowcaseProps): VNode {
  const { ask, answer } = questionOn(baryon);
  // What had the focus is gone each time, and this is what a screen reader should read next.
  const next = useRef<HTMLElement & HTMLHeadingElement>(null);
  useLayoutEffect(() => next.current!.focus({ preventScroll: true }), [isAnswered]);
  return (
    <div class="showcase">
      <div class="showcase-baryon">
        <h3 ref={isAnswered ? undefined : next} tabIndex={-1}>
          {baryonName(baryon)} <BaryonSymbol baryon={baryon} />
        </h3>
        <Circle baryon={baryon} colours={colours} />
        <ul>
          {baryon.flavours.map((flavour, slot) => (
            <li key={slot}>{quarkName({ colour: colours[slot]!, flavour })}</li>
          ))}
        </ul>
      </div>
      <Facts baryon={baryon} colours={colours} />
      <section class="showcase-question">
        <h3>{ask}</h3>
        {isAnswered ? (
          <p ref={next} tabIndex={-1}>
            {answer}
          </p>
        ) : (
          <button type="button" class="button honey" onClick={onAnswer}>
            {t`Show the answer`}
          </button>
        )}
      </section>
    </div>
  );
}
