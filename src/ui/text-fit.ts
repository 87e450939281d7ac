/** How a text can be set, in em: the pure half of fitting it into a box. */

export const LINE_HEIGHT = 1.2;

const MOST_LINES = 9;
/** A page sets small text a little wider than it measures large. */
const SLACK = 1.04;
/** A word that breaks leaves the ends of lines empty. */
const BROKEN_SLACK = 1.5;

export type Measure = (text: string) => number;

export interface Shape {
  width: number;
  height: number;
}

const AFTER_A_GAP = /(?<=[ \t\n\u3000、。，！？])(?![ \t\n])|(?<=\p{L}{2}[-/])(?=\p{L}{2})/u;
const SHORT_SUM = /^\P{L}{0,9}$/u;
const WITHOUT_SPACES = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** The consonants that begin a syllable. */
const ONSET = /(sch[lmnrw]?|[cps]h|ck|qu|[bcfgp]l|[bcdfgpt]r|[b-df-hj-np-tv-xzß])(?=[aeiouyà-æè-ïò-öø-ü])/giu;

function splitByDictionary(run: string): string[] {
  const words = [''];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: 'word' }).segment(run)) {
    if (isWordLike && /[\p{L}\p{M}]$/u.test(words.at(-1)!)) words.push(segment);
    else words[words.length - 1] += segment;
  }
  return words;
}

/** The pieces between which a line may break. Joined, they are the text. */
export function splitWords(text: string): string[] {
  if (SHORT_SUM.test(text)) return [text];
  return text
    .split(AFTER_A_GAP)
    .flatMap((run) => (WITHOUT_SPACES.test(run) && Intl.Segmenter ? splitByDictionary(run) : run));
}

/**
 * Where a long word in Latin letters breaks if it must: roughly at its syllables, with three letters or more on each
 * side. Browsers hyphenate only languages that they have been told, and have a dictionary of.
 */
export function splitSyllables(word: string): string[] {
  if (!/^\p{sc=Latin}{10}/u.test(word)) return [word];
  const starts = [...word.matchAll(ONSET)].map(({ index }) => index);
  const cuts = [0, ...starts.filter((start) => start >= 3 && /^\p{L}{3}/u.test(word.slice(start)))];
  return cuts.map((cut, nth) => word.slice(cut, cuts[nth + 1]));
}

/** For one line, two lines and so on, the narrowest box that holds these words whole. */
export function wholeShapes(words: readonly string[], measure: Measure): Shape[] {
  const lineWidths = words.map((_, last) =>
    words.slice(0, last + 1).map((_, first) =>
      measure(
        words
          .slice(first, last + 1)
          .join('')
          .trim(),
      ),
    ),
  );
  // By the last word set, the narrowest width so far. Each round allows one more line.
  let narrowest = lineWidths.map(([whole]) => whole!);
  return words.slice(0, MOST_LINES).map((_, round) => {
    const shape = { width: narrowest.at(-1)! * SLACK, height: (round + 1) * LINE_HEIGHT };
    narrowest = lineWidths.map((widths) =>
      Math.min(...widths.map((width, first) => Math.max(width, narrowest[first - 1] ?? 0))),
    );
    return shape;
  });
}

/** The same, if a line may break anywhere. */
export function brokenShapes(text: string, measure: Measure): Shape[] {
  const width = measure(text) * BROKEN_SLACK;
  return Array.from({ length: MOST_LINES }, (_, round) => ({
    width: width / (round + 1) + 1,
    height: (round + 1) * LINE_HEIGHT,
  }));
}
