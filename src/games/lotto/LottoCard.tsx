import { t } from '@lingui/core/macro';
import star from 'picture:glowing-star';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Face } from '../../pictures/pictures.ts';
import { CardFace } from '../../ui/CardFace.tsx';
import { onTap } from '../../ui/taps.ts';
import { BLANK, type Card, FREE } from './cards.ts';
import './lotto-card.css';
import { shapeOf } from './sizes.ts';
import { moveFocus } from './square-focus.tsx';

interface LottoCardProps {
  size: string;
  card: Card;
  /** What each group's square shows. */
  squares: readonly Face[];
  label: string;
  /** Groups. */
  marked?: readonly number[];
  glowing?: readonly number[];
  /** Squares. */
  won?: readonly number[];
  /** The latest wrong square. It shakes anew whenever `count` changes. */
  wrong?: { square: number; count: number };
  steadyTaps?: boolean;
  /** Without it, the card is only a picture. */
  onMark?(square: number): void;
}

/** Texts as short as these are set larger than words. */
const isShort = ({ name, url }: Face): boolean => !url && name.length <= 3;

/** A card that fills its parent, at the table, on a phone, at a check and on paper. */
export function LottoCard(props: LottoCardProps): VNode {
  const { size, card, squares, label, marked, glowing, won, wrong, steadyTaps, onMark } = props;
  const { columns, rows } = shapeOf(size);
  // A mark then redraws no face.
  const faces = useMemo(
    () => card.map((group) => (group < 0 ? <img src={star} alt="" /> : <CardFace face={squares[group]!} />)),
    [card, squares],
  );
  const first = card.findIndex((group) => group !== BLANK);

  function draw(group: number, square: number): VNode {
    if (group === BLANK) return <i class="lotto-blank" />;
    const [number, shows] = [
      square + 1,
      group === FREE
        ? t({ message: 'free', comment: 'The centre square, which counts as marked' })
        : squares[group]!.name,
    ];
    const name = t`Square ${number}, ${shows}`;
    const isMarked = group === FREE || !!marked?.includes(group);
    const isWrong = wrong?.square === square;
    const looks = {
      free: group === FREE,
      marked: isMarked,
      won: won?.includes(square),
      glows: glowing?.includes(group),
    };
    const shared = {
      class: ['lotto-square', ...Object.entries(looks).flatMap(([look, has]) => (has ? look : []))].join(' '),
      'data-shake': isWrong ? wrong.count % 2 : undefined,
    };
    if (!onMark) {
      return (
        <span role="img" aria-label={isMarked && marked ? t`${name}, marked` : name} {...shared}>
          {faces[square]}
        </span>
      );
    }
    return (
      <button
        type="button"
        aria-label={name}
        aria-pressed={isMarked}
        tabIndex={square === first ? 0 : -1}
        {...shared}
        {...onTap(() => onMark(square), steadyTaps)}
      >
        {faces[square]}
        {isWrong && <i key={wrong.count} class="lotto-cross calm" />}
      </button>
    );
  }

  return (
    <div
      class={squares.every(isShort) ? 'lotto-card short' : 'lotto-card'}
      role="group"
      aria-label={label}
      style={{ '--columns': columns, '--rows': rows }}
      onKeyDown={(event) => moveFocus(event, columns)}
    >
      {card.map(draw)}
    </div>
  );
}
