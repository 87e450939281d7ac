import type { ComponentChildren, VNode } from 'preact';
import type { DeckEntry } from '../../decks/deck.ts';
import type { Face } from '../../pictures/pictures.ts';
import { isSpelling } from '../../study/course.ts';
import './entry-list.css';
import { useFaces } from './use-faces.ts';

const side = ({ url, name, lang }: Face): VNode => (url ? <img src={url} alt={name} /> : <bdi lang={lang}>{name}</bdi>);

interface EntryListProps {
  /** Each has one entry or more, and perhaps a figure at its end. */
  rows: { entries: DeckEntry[]; figure?: ComponentChildren }[];
}

export function EntryList({ rows }: EntryListProps): VNode {
  const all = rows.flatMap(({ entries }) => entries);
  const faces = useFaces(all);
  return (
    <ul class="entry-list">
      {rows.map(({ entries, figure }) => (
        <li>
          <div translate={false}>
            {entries.map((entry) => {
              const face = faces[all.indexOf(entry)];
              return (
                <p>
                  {face && side(face)} {face && !isSpelling(entry) && <b>{side(face.twin!)}</b>}{' '}
                </p>
              );
            })}
          </div>
          {figure && <span class="soft">{figure}</span>}
        </li>
      ))}
    </ul>
  );
}
