import type { ComponentChildren, VNode } from 'preact';
import './lesson.css';

export type LessonStep = [picture: ComponentChildren, words: string];

/** Rules as a strip of pictures, each over one short sentence. A picture has a patch of felt, and is sized by the font. */
export function Lesson({ steps }: { steps: LessonStep[] }): VNode {
  return (
    <ol class="lesson">
      {steps.map(([picture, words]) => (
        <li key={words}>
          <span class="lesson-picture" aria-hidden="true">
            {picture}
          </span>
          <span>{words}</span>
        </li>
      ))}
    </ol>
  );
}
