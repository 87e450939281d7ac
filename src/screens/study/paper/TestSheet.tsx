import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Face } from '../../../pictures/pictures.ts';
import type { TestRow } from './test-pages.ts';
import './test-sheet.css';

const shown = (face?: Face): VNode | undefined =>
  face && (face.url ? <img src={face.url} alt={face.name} /> : <bdi lang={face.lang}>{face.name}</bdi>);

export function TestSheet({ rows, title, hasAnswers }: { rows: TestRow[]; title: string; hasAnswers: boolean }): VNode {
  return (
    <div class="test-sheet">
      <header>
        <h2>{title}</h2>
        {!hasAnswers && <p>{t`Name`}</p>}
      </header>
      <ol translate={false}>
        {rows.map(({ number, cue, answer, height }) => (
          <li style={{ minHeight: `${height}mm` }}>
            <small>{number}</small> {cue && <span>{shown(cue)}</span>} <b>{hasAnswers && shown(answer)}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}
