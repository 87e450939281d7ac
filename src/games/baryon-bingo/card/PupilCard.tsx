import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { WipeButton } from '../../calling/WipeButton.tsx';
import type { GamePage } from '../../kit.ts';
import { type Baryon, BARYONS } from '../baryons.ts';
import { BaryonSymbol } from '../drawings/BaryonCard.tsx';
import { Circle } from '../drawings/Circle.tsx';
import { reasonFor } from '../events.ts';
import { baryonName, quarkName } from '../names.ts';
import type { Quark } from '../quarks.ts';
import { blankCard, type MarkedCard, marked, readCard, writeCard } from './marks.ts';
import { markingRules, QuarkRows } from './QuarkRows.tsx';
import './pupil-card.css';

function drawCard(unlike?: Baryon): MarkedCard {
  const others = BARYONS.filter((baryon) => baryon !== unlike);
  return blankCard(others[Math.floor(Math.random() * others.length)]!);
}

/** One pupil's card, for a game that somebody else calls. */
function PupilCard({ kept, keep }: Parameters<GamePage['Content']>[0]): VNode {
  const [card, setCard] = useState(() => readCard(kept) ?? drawCard());
  const [refused, setRefused] = useState<Quark>();
  useLayoutEffect(() => keep(writeCard(card)), [card]);
  const { baryon, colours } = card;
  const isWhole = colours.every(Boolean);

  function change(next: MarkedCard | null, quark?: Quark): void {
    setRefused(next ? undefined : quark);
    if (next) setCard(next);
  }

  return (
    <div class="pupil-card">
      <div class="pupil-baryon">
        <Circle baryon={baryon} colours={colours} isInPlay />
        <h2>
          {baryonName(baryon)} <BaryonSymbol baryon={baryon} />
        </h2>
      </div>
      <QuarkRows
        baryon={baryon}
        draw={(coin, quark, slot) => (
          <button
            type="button"
            aria-label={quarkName(quark)}
            aria-pressed={colours[slot] === quark.colour}
            onClick={() => change(marked(card, slot, quark.colour), quark)}
          >
            {coin}
          </button>
        )}
      />
      <div class="pupil-words">
        <p role="status">{isWhole && !refused && <b class="pupil-bingo" dir="auto">{t`Baryon Bingo!`}</b>}</p>
        {refused && <b role="alert">{reasonFor({ why: 'has-colour', quark: refused })}</b>}
        {!isWhole && !refused && <p>{markingRules()}</p>}
      </div>
      <WipeButton label={t`Another card`} hasMarks={colours.some(Boolean)} onWipe={() => change(drawCard(baryon))} />
    </div>
  );
}

export const page: GamePage = { title: () => t`Baryon Bingo`, Content: PupilCard };
