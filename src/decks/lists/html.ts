import { Parser } from 'htmlparser2';
import { type Shift, shifted } from './shifted.ts';

const BREAKS = /^(br|hr|div|p|li|tr|td|th|dt|dd|h[1-6]|blockquote|pre)$/;
const UNSEEN = /^(script|style|template|title|rp)$/;
/** The parser slows down with each tag that is left open. So many make no side anyway. */
const MOST_TAGS = 5000;
const SHIFTS: Partial<Record<string, Shift>> = { sup: 'up', sub: 'down' };

export interface Shown {
  /** With its line breaks. */
  text: string;
  /** What ruby prints above it. */
  reading: string;
  picture?: string;
  alt?: string;
  sound?: string;
}

/** What a piece of HTML shows. It is only ever text to the parser, so nothing in it runs or is fetched. */
export function shownBy(html: string): Shown {
  if (!/[<&]/.test(html) || html.split('<', MOST_TAGS).length === MOST_TAGS)
    return { text: html.replaceAll('\n', ' '), reading: '' };
  const shown: Shown = { text: '', reading: '' };
  const open: string[] = [];
  new Parser({
    onopentag(name, { src, alt }) {
      open.push(name);
      if (BREAKS.test(name)) shown.text += '\n';
      if (name === 'img' && !shown.picture) Object.assign(shown, { picture: src, alt });
      if (name === 'audio' || name === 'source') shown.sound ??= src;
    },
    onclosetag(name) {
      open.pop();
      if (BREAKS.test(name)) shown.text += '\n';
    },
    ontext(text) {
      if (open.some((name) => UNSEEN.test(name))) return;
      const shift = SHIFTS[open.findLast((name) => name === 'sup' || name === 'sub') ?? ''];
      shown[open.includes('rt') ? 'reading' : 'text'] += shifted(text.replaceAll('\n', ' '), shift);
    },
  }).end(html);
  return shown;
}
