import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import './fitted-text.css';
import { brokenShapes, type Measure, type Shape, splitSyllables, splitWords, wholeShapes } from './text-fit.ts';

const MEASURED_AT = 100;
/** Fredoka has the letters of western Europe. A word in two fonts looks broken. */
const OTHER_LATIN = /[^\P{sc=Latin}\0-ÿœŒ]/u;
const SYSTEM_FONT = 'ui-rounded, system-ui, sans-serif';

let ruler: CanvasRenderingContext2D | undefined;

/** Each font that arrives has every text measured again. */
const fontLoads = signal(0);

function measureIn(fontFamily: string): Measure {
  if (!ruler) document.fonts.addEventListener('loadingdone', () => fontLoads.value++);
  const context = (ruler ??= document.createElement('canvas').getContext('2d')!);
  context.font = `600 ${MEASURED_AT}px ${fontFamily}`;
  return (text) => context.measureText(text).width / MEASURED_AT;
}

/** The largest font size at which one of these shapes fits the box. The browser works it out, whatever the box's size. */
function largest(shapes: Shape[]): string {
  const sizes = shapes.map(({ width, height }) => `min(${100 / Math.max(width, 1)}cqw,${100 / height}cqh)`);
  return `max(${sizes.join()})`;
}

/** A long word is a block of its own, so that it goes to a new line before it breaks. */
function setWord(piece: string): VNode {
  const word = piece.trimEnd();
  const syllables = splitSyllables(word).map((syllable, nth) => [nth > 0 && <i />, syllable]);
  return (
    <>
      {syllables.length > 1 ? [<span class="long-word">{syllables}</span>, piece.slice(word.length)] : piece}
      <wbr />
    </>
  );
}

/** Somebody's words, as large as the box allows. A word breaks only if it would be too small to read whole. */
export function FittedText({ text, lang }: { text: string; lang?: string }): VNode {
  return useMemo(() => {
    const fontFamily = OTHER_LATIN.test(text) ? SYSTEM_FONT : `Fredoka, ${SYSTEM_FONT}`;
    const measure = measureIn(fontFamily);
    const words = splitWords(text);
    const sizes = { '--whole': largest(wholeShapes(words, measure)), '--broken': largest(brokenShapes(text, measure)) };
    return (
      <span class="fitted">
        <bdi lang={lang} translate={false} style={{ ...sizes, fontFamily }}>
          {words.map(setWord)}
        </bdi>
      </span>
    );
  }, [text, lang, fontLoads.value]);
}
