import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { secondsText } from '../../../language/format.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { ReviewProps, Seat } from '../../kit.ts';
import { Circle } from '../drawings/Circle.tsx';
import { QuarkCoin } from '../drawings/Quark.tsx';
import { falseCallText } from '../events.ts';
import { coloursOf, type Hand } from '../hand.ts';
import { baryonName, quarkName } from '../names.ts';
import type { Table } from '../table.ts';
import { type Answer, isMistake, reviewCalls } from './calls.ts';
import './review.css';

function answerText(answer: Answer, player: string): string {
  switch (answer.was) {
    case 'first':
      if (answer.after === null) return t`${player} was first, after a pause.`;
      return t`${player} was first, after ${{ time: secondsText(answer.after) }}.`;
    case 'beaten':
      if (answer.by === null) return t`${player} could use it too.`;
      return t`${player} could use it too, and was ${{ time: secondsText(answer.by) }} behind.`;
    case 'missed':
      return t`${player} could use it, but nobody claimed it.`;
    case 'false-call':
      return falseCallText(player, answer.falseCall);
  }
}

function AnswerLine({ answer, seat }: { answer: Answer; seat: Seat }): VNode {
  return (
    <li class={isMistake(answer) ? 'mistake' : answer.was}>
      <Avatar of={seat} />
      <span>
        {isMistake(answer) && <b>{t({ message: 'Mistake', comment: 'A label in the review of Baryon Bingo' })} </b>}
        {answerText(answer, seat.name)}
      </span>
      {answer.was === 'first' && <Icon name="check" />}
    </li>
  );
}

function SeatSummary({ seat, hand }: { seat: Seat; hand: Hand }): VNode {
  const { mistakes } = hand;
  return (
    <li class="panel">
      <Circle baryon={hand.baryon} colours={coloursOf(hand)} />
      <div>
        <h2>
          <Avatar of={seat} />
          <bdi translate={false}>{seat.name}</bdi>
        </h2>
        <p>{baryonName(hand.baryon)}</p>
        <p class="soft">{plural(mistakes, { one: '# mistake', other: '# mistakes' })}</p>
      </div>
    </li>
  );
}

/** The cards as they ended, then every call with what each seat made of it. */
export function Review({ state, setup, steps, luck, seats }: ReviewProps<Table>): VNode {
  const calls = useMemo(() => reviewCalls(setup, steps, luck), [steps]);
  return (
    <div class="bingo-review">
      <ul class="review-hands">
        {state.hands.map((hand, seat) => (
          <SeatSummary key={seat} seat={seats[seat]!} hand={hand} />
        ))}
      </ul>
      <ol class="review-calls panel">
        {calls.map(({ quark, answers }, index) => (
          <li key={index} class={answers.length ? undefined : 'idle'}>
            <h3>
              <QuarkCoin {...quark} />
              {quarkName(quark)}
            </h3>
            <ul>
              {answers.map((answer) => (
                <AnswerLine key={answer.seat} answer={answer} seat={seats[answer.seat]!} />
              ))}
              {!answers.length && <li class="soft">{t`Nobody could use it.`}</li>}
            </ul>
          </li>
        ))}
      </ol>
    </div>
  );
}
