/** As people count them: an accented letter or a family emoji is one. */
export function charactersOf(text: string): string[] {
  return Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : [...text.normalize()];
}

/** Without these, each code unit is a character, and the slow counting can be spared. */
const JOINING = /[\p{M}\p{Cf}\u1100-\u11ff\u{10000}-\u{10ffff}]/u;

export function isLongerThan(text: string, most: number): boolean {
  return text.length > most && (!JOINING.test(text) || charactersOf(text).length > most);
}
