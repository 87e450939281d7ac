import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { baryonById } from '../baryons.ts';
import { BaryonCard } from '../drawings/BaryonCard.tsx';
import { flavourName } from '../names.ts';
import { physicsTitle } from '../physics/PhysicsLesson.tsx';
import { colourQuestion, questionOn } from '../physics/question-words.ts';
import { chargeText, FLAVOURS } from '../quarks.ts';
import './worksheet.css';

const SUMS = (['proton', 'neutron', 'xi-minus', 'sigma-plus', 'sigma-b-minus'] as const).map(baryonById);
const ASKED = (['neutron', 'xi-minus', 'lambda-b', 'proton'] as const).map(baryonById);

/** One page of questions. Its answers are upside down at the foot, to be folded away. */
export function Worksheet(): VNode {
  const questions = [colourQuestion(), ...ASKED.map(questionOn)];
  return (
    <div class="worksheet">
      <header>
        <h2>{physicsTitle()}</h2>
        <span class="name-line">{t`Name`}</span>
      </header>
      <ol>
        <li>
          {t`Add up the electric charges of each baryon’s quarks.`}
          <ul class="worksheet-key">
            {FLAVOURS.map((flavour) => (
              <li key={flavour}>
                {flavourName(flavour)} <b dir="ltr">{`${flavour[0]} ${chargeText(flavour)}`}</b>
              </li>
            ))}
          </ul>
          <ul class="worksheet-sums">
            {SUMS.map((baryon) => (
              <li key={baryon.id}>
                <BaryonCard baryon={baryon} />
              </li>
            ))}
          </ul>
        </li>
        {questions.map(({ ask }) => (
          <li key={ask} class="worksheet-question">
            {ask}
          </li>
        ))}
      </ol>
      <footer>
        <h3>{t`Answers: fold them away first`}</h3>
        <ol>
          <li>
            <bdi dir="ltr">{SUMS.map(({ flavours }) => chargeText(...flavours)).join('; ')}</bdi>
          </li>
          {questions.map(({ answer }) => (
            <li key={answer}>{answer}</li>
          ))}
        </ol>
      </footer>
    </div>
  );
}
