import { OFFICE_SHIFTS, type Shift, shifted } from '../shifted.ts';
import type { Book } from '../table.ts';
import { Pages } from './parts.ts';
import { visitXml } from './xml.ts';
import type { Progress, Zip } from './zip.ts';

const CHARACTERS: Partial<Record<string, string>> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };

/** Word names its styles in the user's language, but gives each an English name as well. */
async function readTitleStyles(zip: Zip): Promise<Set<string | undefined>> {
  const titles = new Set<string | undefined>();
  let style: string | undefined;
  if (!zip.has('word/styles.xml')) return titles;
  await visitXml(zip.get('word/styles.xml'), {
    open(name, { styleId, val = '' }) {
      if (name === 'style') style = styleId;
      if (name === 'name' && /^(heading \d|title|subtitle)$/i.test(val)) titles.add(style);
    },
  });
  return titles;
}

export async function readDocx(zip: Zip, progress: Progress): Promise<Book> {
  const titles = await readTitleStyles(zip);
  const pages = new Pages();
  // A text box puts paragraphs inside a paragraph.
  const paragraphs: { text: string; kind?: 'title' | 'item' }[] = [];
  let shift: Shift | undefined;
  let span = 1;
  await visitXml(
    zip.get('word/document.xml'),
    {
      // Tab stops, tracked changes, ruby, and the second copy of each text box.
      skips: ['tabs', 'del', 'moveFrom', 'pPrChange', 'rPrChange', 'rt', 'Fallback'],
      open(name, { val = '' }) {
        const paragraph = paragraphs.at(-1);
        if (name === 'tbl') pages.openTable();
        else if (name === 'tc') pages.openCell();
        else if (name === 'gridSpan') span = Math.min(Number(val), 50);
        else if (name === 'p') paragraphs.push({ text: '' });
        else if (name === 'r') shift = undefined;
        else if (name === 'vertAlign') shift = OFFICE_SHIFTS[val];
        else if (!paragraph) return;
        else if (name === 'pStyle' && titles.has(val)) paragraph.kind = 'title';
        else if (name === 'numId' && val !== '0') paragraph.kind ??= 'item';
        else paragraph.text += CHARACTERS[name] ?? '';
      },
      text(text, inside) {
        if (inside === 't' && paragraphs.length) paragraphs.at(-1)!.text += shifted(text, shift);
      },
      close(name) {
        if (name === 'tbl') pages.closeTable();
        else if (name === 'tr') pages.closeRow();
        else if (name === 'tc') for (; span > 1; span--) pages.openCell();
        else if (name === 'p') {
          const { text, kind } = paragraphs.pop()!;
          pages.addParagraph(text, kind);
        }
      },
    },
    progress,
  );
  return pages.toBook();
}
