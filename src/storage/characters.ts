/** As people count them: an accented letter or a family emoji is one. */
export function charactersOf(text: string): string[] {
  return Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : [...text.normalize()];
}
