import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { isolated } from '../../language/texts.ts';
import type { Face } from '../../pictures/pictures.ts';
import { mostMissed } from '../../sending/misses.ts';
import { Sides } from '../deck-parts/EntryCards.tsx';
import { entryText, type Line } from './csv.ts';

const MOST_SHOWN = 8;
const MOST_MIX_UPS = 3;

export function Missed({ lines, faces }: { lines: Line[]; faces: Face[] }): VNode | null {
  const known = lines.map(({ misses }) => misses.filter((groups) => groups.every((group) => faces[group])));
  const missed = mostMissed(known).slice(0, MOST_SHOWN);
  if (!missed.length) return null;
  return (
    <section class="most-missed">
      <h3>{t({ message: 'Missed most', comment: 'Heading: the pairs that most pupils got wrong' })}</h3>
      <ol>
        {missed.map(({ group, pupils, takenFor }) => (
          <li key={group}>
            <div class="missed-cards">
              <Sides of={faces[group]!} />
            </div>
            <div>
              <b>{plural(pupils, { one: '# pupil', other: '# pupils' })}</b>
              {takenFor.slice(0, MOST_MIX_UPS).map(({ group: other, pupils: count }) => {
                const entry = isolated(entryText(faces[other]!));
                return (
                  <p>{t({ message: `Taken for ${entry} (${count})`, comment: 'Mistaken for, by so many pupils' })}</p>
                );
              })}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
