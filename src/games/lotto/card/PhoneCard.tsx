import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { WipeButton } from '../../calling/WipeButton.tsx';
import type { Dealt, GamePage, PageProps } from '../../kit.ts';
import { CardNumber, readCardNumber } from '../CardNumber.tsx';
import { cardOf, MOST_CARDS } from '../cards.ts';
import { DealCode } from '../DealCode.tsx';
import { LottoCard } from '../LottoCard.tsx';
import { usePool } from '../pool.tsx';
import { optionsOf } from '../sizes.ts';
import { winningSquares } from '../winning.ts';
import { type Marks, readMarks, toggled, writeMarks } from './marks.ts';
import './phone-card.css';

interface MarkingProps extends Dealt {
  marks: Marks;
  onChange(marks: Marks | undefined): void;
}

/** The phone has not heard the calls, so any square can be marked, and unmarked again. */
function Marking({ setup, faces, marks, onChange }: MarkingProps): VNode {
  const { number, marked } = marks;
  const goal = { size: setup.size, ...optionsOf(setup) };
  const { squares } = usePool(goal, faces);
  const card = useMemo(() => cardOf(setup, number), [setup, number]);
  const won = winningSquares(goal, card, marked);
  const [label, hasMarks] = [t`Card ${number}`, marked.length > 0];
  return (
    <div class="phone-card" data-size={setup.size}>
      <div class="phone-card-head">
        <h2>{label}</h2>
        <p role="status">{won.length > 0 ? <b>{t`Bingo!`}</b> : <DealCode code={setup.deal} />}</p>
      </div>
      <div class="lotto-mat">
        <LottoCard
          {...{ size: setup.size, card, squares, label, marked, won }}
          onMark={(square) => card[square]! >= 0 && onChange(toggled(marks, card[square]!))}
        />
      </div>
      <div class="buttons">
        <WipeButton label={t`New game`} hasMarks={hasMarks} onWipe={() => onChange({ number, marked: [] })} />
        <WipeButton label={t`Another card`} hasMarks={hasMarks} onWipe={() => onChange(undefined)} />
      </div>
    </div>
  );
}

/** One player's card, for a game that somebody else calls. */
function PhoneCard({ kept, keep, query, dealt }: PageProps): VNode {
  const { setup, faces } = dealt!;
  const named = query.get('card');
  const asked = readCardNumber(named ?? '');
  const game = [setup.deal, setup.size, setup.groups, Number(query.get('game') ?? 1), asked].join('/');
  const [marks, setMarks] = useState(
    () => readMarks(game, kept) ?? (asked ? { number: asked, marked: [] } : undefined),
  );

  function change(next: Marks | undefined): void {
    setMarks(next);
    keep(next ? writeMarks(game, next) : '');
  }

  if (marks) return <Marking {...{ setup, faces, marks }} onChange={change} />;
  return (
    <div class="phone-card section panel">
      {named !== null && !asked && (
        <p class="problem" role="alert">
          {t`The link says “${{ key: 'card' }}=${{ value: named.slice(0, 40) }}”, which makes no sense here. It can be: ${{ allowed: `1–${MOST_CARDS}` }}.`}
        </p>
      )}
      <p>{t`Type the number that you have been given.`}</p>
      <CardNumber button={t`OK`} onNumber={(number) => change({ number, marked: [] })} />
    </div>
  );
}

export const page: GamePage = { title: () => t`Lotto`, Content: PhoneCard };
