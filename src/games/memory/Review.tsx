import { msg, plural, t } from '@lingui/core/macro';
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

const MARK_NAMES = {
  used: msg`used`,
  slip: msg`slip`,
  lucky: msg`lucky`,
  none: msg`no chance`,
};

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
    const named = (shows: string): string => t`Card ${{ number: card + 1 }}, ${shows}`;
    if (move.cards.includes(card)) return { state: 'up', face, label: named(face.name) };
    if (gone.includes(card)) return { state: 'gone', label: named(t`gone`) };
    if (!seen) return { state: 'down', label: named(t`face down`) };
    const badge = <small class="seen-in">{t`move ${{ move: seen.seenIn + 1 }}`}</small>;
    return { state: 'matched', effect: 'marked', face, badge, label: named(face.name) };
  });
}

function remarkOn(mark: MarkedMove['mark'], name: string): string {
  if (mark === 'used') return t`${name} remembered where it was.`;
  return mark === 'lucky' ? t`${name} found a match by luck.` : t`${name} had no match to remember.`;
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
      ? overlooked(move, groups).map(
          ({ card, seenIn }) =>
            t`Card ${{ card: card + 1 }}, ${{ face: faces[groups[card]!]!.name }}, had been seen in move ${{ move: seenIn + 1 }}.`,
        )
      : [remarkOn(move.mark, seats[move.seat]!.name)];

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
                <small class="soft">{t`${used} of ${plural(chances, { one: '# chance', other: '# chances' })} used`}</small>
              </p>
              <Figure value={percentText(used, chances)} label={t`Recall`} />
            </div>
          );
        })}
        <p>{t`A perfect memory takes ${plural({ moves: perfect }, { one: '# move', other: '# moves' })} alone on this deal.`}</p>
        <small class="soft">{t`A chance is a match that the cards already seen make certain. Recall is the share of chances used.`}</small>
      </section>
      <section class="review-replay panel">
        <div class="review-table">
          <CardGrid layout={layout}>
            {looksAt(moves, index, groups, props).map((look, card) => (
              <Card look={look} style={areaOf(layout.places[card]!)} />
            ))}
          </CardGrid>
        </div>
        <RoundButton icon="left" label={t`Previous move`} onClick={() => setIndex(Math.max(0, index - 1))} />
        <p role="status">
          <b>{t`Move ${{ number: index + 1 }}: ${{ mark: t(MARK_NAMES[move.mark ?? 'none']) }}`}</b> {comment.join(' ')}
        </p>
        <RoundButton
          icon="right"
          label={t`Next move`}
          onClick={() => setIndex(Math.min(moves.length - 1, index + 1))}
        />
      </section>
      <section class="review-moves panel">
        <h2 class="row-title">{t`Moves`}</h2>
        <ul class="review-legend">
          {MARKS.map((mark) => (
            <li class={mark}>
              <MarkSign mark={mark} /> {t(MARK_NAMES[mark])}
            </li>
          ))}
        </ul>
        <div class="review-strip">
          {moves.map(({ mark, seat }, other) => (
            <button
              type="button"
              class={mark ?? undefined}
              aria-label={t`Move ${{ number: other + 1 }}: ${{ mark: t(MARK_NAMES[mark ?? 'none']) }}`}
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
