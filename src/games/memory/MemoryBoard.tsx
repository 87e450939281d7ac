import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { COLOURS } from '../../ui/Avatar.tsx';
import type { CardLook } from '../../ui/Card.tsx';
import { Figure } from '../../ui/Figure.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { onTap } from '../../ui/taps.ts';
import { UNTIL_TAP } from '../game.ts';
import type { BoardProps, Company } from '../kit.ts';
import { CardGrid, useLayout } from './CardGrid.tsx';
import { Cards } from './Cards.tsx';
import { Flyer } from './Flyer.tsx';
import type { Grid } from './grid.ts';
import './memory-board.css';
import { Seats } from './Seats.tsx';
import { HIDE } from './table.ts';
import { type MemoryView, seenTwins } from './view.ts';

/** How a game shows a card that is not face down. `shows` ends its name, as in "Card 5, fox". */
export type Appearance = (
  view: MemoryView,
  card: number,
  company: Company,
) => Pick<CardLook, 'state' | 'badge'> & { shows: string };

interface MemoryBoardProps extends BoardProps<MemoryView> {
  grid: Grid;
  appearance: Appearance;
  /** Whether a card that is won flies to its seat. */
  hasFlights: boolean;
  /** The game's own buttons and hints, which have their room from the start. */
  children?: ComponentChildren;
}

export function MemoryBoard(props: MemoryBoardProps): VNode {
  const { view, seats, faces, paused, showStars, act, controls, clock, grid, appearance, hasFlights, children } = props;
  const layout = useLayout(grid, view.cards.length);
  const [movesBefore] = useState(view.moves.length);
  const [isFresh] = useState(!view.shown.length);
  const shown = new Set(view.shown.map(({ card }) => card));
  // A move from before a reload is not acted out again.
  const latest = view.moves.length > movesBefore ? view.moves.at(-1) : undefined;
  const hinted = seats[view.turn]!.helped && !paused ? seenTwins(view) : [];
  const waitsForTap = view.phase === 'hold' && view.hold === UNTIL_TAP;
  const hasCompany = seats.length > 1;

  function effectOn(card: number): CardLook['effect'] {
    if (!shown.has(card)) return isFresh ? 'dealt' : undefined;
    if (hinted.includes(card)) return 'hint';
    if (!latest?.cards.includes(card)) return undefined;
    if (latest.end === 'match') return 'pop';
    if (view.phase === 'hold') return 'shake';
    return view.cards[card]!.place === 'down' ? 'closing' : undefined;
  }

  const looks = view.cards.map(({ group }, card): CardLook => {
    const effect = effectOn(card);
    if (group === null)
      return { label: t`Card ${{ number: card + 1 }}, ${{ shows: t`face down` }}`, state: 'down', effect };
    const { shows, ...look } = appearance(view, card, props);
    return { ...look, label: t`Card ${{ number: card + 1 }}, ${shows}`, face: faces[group], effect };
  });

  // Most taps change neither of these.
  const seatList = useMemo(() => <Seats view={view} seats={seats} faces={faces} />, [view.points, view.turn, seats]);
  const stars = useMemo(() => view.stars !== null && <Stars count={view.stars} testId="stars" />, [view.stars]);

  const hide = (): boolean => waitsForTap && act('table', HIDE);

  return (
    <div
      class={`memory-board${hasCompany ? ' together' : ''}${paused ? ' covered' : ''}`}
      style={{ '--mover': COLOURS[seats[view.turn]!.colour] }}
    >
      <div class="memory-felt" {...onTap(hide)} />
      <div class="memory-controls">{controls}</div>
      <CardGrid layout={layout}>
        <Cards layout={layout} looks={looks} onTurn={(card) => act(view.turn, card) || (hasCompany && hide())} />
        {hasFlights &&
          latest?.end === 'match' &&
          latest.cards.map((card) => (
            <Flyer key={card} from={layout.places[card]!} picture={looks[card]!.face!.url} seat={latest.seat} />
          ))}
      </CardGrid>
      <div class="memory-side">
        {seatList}
        <div class="memory-figures">
          {showStars && stars}
          {clock}
          <Figure
            value={view.moves.length}
            label={plural({ moves: view.moves.length }, { one: 'move', other: 'moves' })}
            testId="moves"
          />
        </div>
        {children && <div class="memory-extra">{children}</div>}
      </div>
      {waitsForTap && !paused && <p class="memory-prompt">{t`Tap anywhere to go on`}</p>}
    </div>
  );
}
