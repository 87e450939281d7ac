import clover from 'picture:four-leaf-clover';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { percentText } from '../../language/format.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Card, type CardLook } from '../../ui/Card.tsx';
import { Figure } from '../../ui/Figure.tsx';
import { Icon, RoundButton } from '../../ui/Icon.tsx';
import type { Company, FinishedProps } from '../kit.ts';
import { areaOf, CardGrid, useLayout } from './Cards.tsx';
import type { Grid } from './grid.ts';
import { countRecall, type MarkedMove, markMoves } from './recall.ts';
import './review.css';
import type { Table } from './table.ts';
import { t } from './texts/review.ts';
import { t as table } from './texts/table.ts';

type Mark = NonNullable<MarkedMove['mark']>;

const MARKS: Mark[] = ['used', 'slip', 'lucky'];

function MarkSign({ mark }: { mark: Mark }): VNode {
  return mark === 'lucky' ? (
    <img class="icon" src={clover} alt="" />
  ) : (
    <Icon name={mark === 'used' ? 'check' : 'close'} />
  );
}

/** The cards that a slip passed over. Where several groups were known, the one that the move began with comes first. */
function overlooked({ mark, known, cards }: MarkedMove, groups: number[]): MarkedMove['known'] {
  if (mark !== 'slip') return [];
  const begun = known.find(({ card }) => groups[card] === groups[cards[0]!]) ?? known[0]!;
  return known.filter(({ card }) => groups[card] === groups[begun.card] && !cards.includes(card));
}

/** The table as it lay at the end of one move. */
function looksAt(moves: MarkedMove[], index: number, groups: number[], { faces }: Company): CardLook[] {
  const move = moves[index]!;
  const gone = moves
    .slice(0, index)
    .flatMap(({ end, cards }) => ({ match: cards, obstacle: cards.slice(-1), miss: [] })[end]);
  const missed = overlooked(move, groups);
  return groups.map((group, card): CardLook => {
    const face = faces[group]!;
    const seen = missed.find((twin) => twin.card === card);
    const named = (shows: string): string => table.card(card + 1, shows);
    if (move.cards.includes(card)) return { state: 'up', face, label: named(face.name) };
    if (gone.includes(card)) return { state: 'gone', label: named(t.gone) };
    if (!seen) return { state: 'down', label: named(table.faceDown) };
    const badge = <small class="seen-in">{t.seenIn(seen.seenIn + 1)}</small>;
    return { state: 'matched', effect: 'marked', face, badge, label: named(face.name) };
  });
}

interface ReviewProps extends FinishedProps<Table> {
  grid: Grid;
  /** The same deal, played alone with a perfect memory. */
  playPerfectly(): Table;
}

export function Review(props: ReviewProps): VNode {
  const { state, seats, faces, grid, playPerfectly } = props;
  const { groups } = state;
  const [moves, perfect] = useMemo(() => [markMoves(state), playPerfectly().moves.length] as const, [state]);
  const [index, setIndex] = useState(0);
  const layout = useLayout(grid, groups.length);
  const move = moves[index]!;
  const comment =
    move.mark === 'slip'
      ? overlooked(move, groups).map(({ card, seenIn }) => t.slip(faces[groups[card]!]!.name, card + 1, seenIn + 1))
      : [t[move.mark ?? 'none'](seats[move.seat]!.name)];

  return (
    <div class="review">
      <section class="review-recall panel">
        {seats.map((player, seat) => {
          const { used, chances } = countRecall(moves.filter((own) => own.seat === seat));
          return (
            <div class="review-seat">
              <Avatar of={player} />
              <p>
                <bdi>{player.name}</bdi>
                <small class="soft">{t.chances(used, chances)}</small>
              </p>
              <Figure value={percentText(used, chances)} label={t.recall} />
            </div>
          );
        })}
        <p>{t.perfect(perfect)}</p>
        <small class="soft">{t.recallIs}</small>
      </section>
      <section class="review-replay panel">
        <div class="review-table">
          <CardGrid layout={layout}>
            {looksAt(moves, index, groups, props).map((look, card) => (
              <Card look={look} style={areaOf(layout.places[card]!)} />
            ))}
          </CardGrid>
        </div>
        <RoundButton icon="left" label={t.earlier} onClick={() => setIndex(Math.max(0, index - 1))} />
        <p role="status">
          <b>{t.move(index + 1, t.marks[move.mark ?? 'none'])}</b> {comment.join(' ')}
        </p>
        <RoundButton icon="right" label={t.later} onClick={() => setIndex(Math.min(moves.length - 1, index + 1))} />
      </section>
      <section class="review-moves panel">
        <h2 class="row-title">{t.moves}</h2>
        <ul class="review-legend">
          {MARKS.map((mark) => (
            <li class={mark}>
              <MarkSign mark={mark} /> {t.marks[mark]}
            </li>
          ))}
        </ul>
        <div class="review-strip">
          {moves.map(({ mark, seat }, other) => (
            <button
              type="button"
              class={mark ?? undefined}
              aria-label={t.move(other + 1, t.marks[mark ?? 'none'])}
              aria-pressed={other === index}
              onClick={() => setIndex(other)}
            >
              {other + 1}
              {mark && <MarkSign mark={mark} />}
              {seats.length > 1 && <Avatar of={seats[seat]!} />}
            </button>
          ))}
        </div>
      </section>
    </div>
  );
}
