import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { COLOURS } from '../../pictures/portraits.ts';
import { Figure } from '../../ui/Figure.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { onTap } from '../../ui/taps.ts';
import { UNTIL_TAP } from '../game.ts';
import type { BoardProps } from '../kit.ts';
import { NUMBERS } from './card-numbers.tsx';
import { CardGrid, useLayout } from './CardGrid.tsx';
import { Cards } from './Cards.tsx';
import { hasWords, speechOnTurning } from './faces.tsx';
import { Flyer } from './Flyer.tsx';
import { gridFor } from './grid.ts';
import { type Appearance, useLooks } from './looks.tsx';
import './memory-board.css';
import { Seats } from './Seats.tsx';
import { HIDE } from './table.ts';
import type { MemoryView } from './view.ts';

interface MemoryBoardProps extends BoardProps<MemoryView> {
  appearance: Appearance;
  /** Whether a card that is won flies to its seat. */
  hasFlights: boolean;
  /** The game's own buttons and hints, which have their room from the start. */
  children?: ComponentChildren;
}

export function MemoryBoard(props: MemoryBoardProps): VNode {
  const { view, seats, faces, paused, showStars, act, controls, clock, appearance, hasFlights, children } = props;
  const layout = useLayout(gridFor(view.cards.length), view.cards.length);
  const { looks, latest } = useLooks(props, appearance);
  const waitsForTap = view.phase === 'hold' && view.hold === UNTIL_TAP;
  const isNumbered = !!props.switches[NUMBERS] && !view.isOpen;
  const hasCompany = seats.length > 1;
  const moves = view.moves.length;

  const hide = (): boolean => waitsForTap && act('table', HIDE);
  const steadyTaps = seats.some((seat) => seat.steadyTaps);
  // Only for a quick player alone does the tap that goes on also turn its card.
  const turn = (card: number): boolean => (waitsForTap && (hasCompany || steadyTaps) ? hide() : act(view.turn, card));

  /** A card that lies face up cannot be turned, but it can be heard again. */
  function onTurn(card: number): void {
    const { face, state } = looks[card]!;
    if (!(waitsForTap && face?.listening && state === 'up') && turn(card)) return;
    if (!paused && state !== 'gone' && (face?.listening || face?.sound)) props.say(speechOnTurning(face));
  }

  return (
    <div
      class={`memory-board${hasCompany ? ' together' : ''}${paused ? ' covered' : ''}${isNumbered ? ' numbered' : ''}`}
      style={{ '--mover': COLOURS[seats[view.turn]!.colour] }}
    >
      <div class="memory-felt" data-scan={waitsForTap && !paused ? 'anyone' : undefined} {...onTap(hide, steadyTaps)} />
      <div class="memory-controls">{controls}</div>
      <CardGrid layout={layout} isWordy={hasWords(faces)}>
        <Cards layout={layout} looks={looks} isNumbered={isNumbered} steadyTaps={steadyTaps} onTurn={onTurn} />
        {hasFlights &&
          latest?.end === 'match' &&
          latest.cards.map((card) => (
            <Flyer key={card} from={layout.places[card]!} face={looks[card]!.face!} seat={latest.seat} />
          ))}
      </CardGrid>
      <div class="memory-side">
        <Seats view={view} seats={seats} faces={faces} />
        <div class="memory-figures">
          {showStars && view.stars !== null && <Stars count={view.stars} testId="stars" />}
          {clock}
          <Figure value={moves} label={plural(moves, { one: 'move', other: 'moves' })} testId="moves" />
        </div>
        {children && <div class="memory-extra">{children}</div>}
      </div>
      {waitsForTap && !paused && <p class="memory-prompt">{t`Tap anywhere to go on`}</p>}
    </div>
  );
}
