import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { dotted } from '../../language/format.ts';
import type { Leaf } from './leaves.tsx';
import './sheets.css';

export const FORMATS = ['A4', 'Letter'] as const;
export type Format = (typeof FORMATS)[number];

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)\b/i;

export const usualFormat = (): Format => (LETTER_COUNTRIES.test(navigator.language) ? 'Letter' : 'A4');

/** The pages: small on the screen, and all that is left of it on paper. */
export function Sheets({ leaves, format }: { leaves: Leaf[]; format: Format }): VNode {
  const pages = leaves.filter(({ isCopy }) => isCopy).length;
  return (
    <section class={`sheets ${format.toLowerCase()}`} aria-label={t`Preview`}>
      {leaves.map(({ heading, isCopy, content }) => (
        <div class={isCopy ? 'leaf copy' : 'leaf'}>
          <div class="sheet">
            <p>{dotted('Card Den', ...heading)}</p>
            {content}
          </div>
        </div>
      ))}
      {pages > 0 && <p class="more-sheets">+ {plural(pages, { one: '# page', other: '# pages' })}</p>}
    </section>
  );
}
