import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../games/kit.ts';
import { clockText, dotted } from '../../language/format.ts';
import type { Face } from '../../pictures/pictures.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { portraitOf } from '../people/portrait.ts';
import { markTexts } from '../parts/marks.ts';
import { detailText } from '../parts/measures.ts';
import { entryText, type Line } from './csv.ts';

interface PupilsProps {
  game: Game;
  lines: Line[];
  faces: Face[];
  /** The pupil who has just handed in. */
  latest?: string;
}

/** A row with misses opens on them. */
function Pupil({ game, line: { pupil, misses }, faces, latest }: Omit<PupilsProps, 'lines'> & { line: Line }): VNode {
  const { id, name, picture, colour = '', score, otherCards } = pupil;
  const [isOpen, setOpen] = useState(false);
  const missed = [...new Set(misses.map(([group]) => group))].flatMap((group) => faces[group] ?? []);
  const facts = (
    <>
      <Avatar of={portraitOf({ picture, colour })} />
      <b>
        <bdi translate={false}>{name}</bdi>
      </b>
      <Stars count={score.stars} />
      <span class="soft">
        {dotted(
          detailText(game, game.ranking?.alone ?? [], score),
          clockText(score.time),
          ...markTexts(pupil),
          otherCards && t({ message: 'other cards', comment: 'A pupil played with a changed deck' }),
        )}
      </span>
    </>
  );
  return (
    <li class={id === latest ? 'latest' : undefined} data-testid="pupil">
      {missed.length ? (
        <button type="button" class="pupil" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {facts}
          <Icon name="right" />
        </button>
      ) : (
        <div class="pupil">{facts}</div>
      )}
      {isOpen && (
        <ul class="pupil-misses" aria-label={t`Missed`} translate={false}>
          {missed.map((face) => (
            <li>
              <bdi>{entryText(face)}</bdi>
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

export function Pupils({ lines, ...sheet }: PupilsProps): VNode {
  return (
    <ul class="pupils">
      {lines.map((line) => (
        <Pupil key={line.pupil.id} line={line} {...sheet} />
      ))}
    </ul>
  );
}
