import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { LessonStep } from '../../ui/Lesson.tsx';

/** What a lesson tells a team, in place of "you go again". */
export function teamStep(picture: ComponentChildren): LessonStep {
  return [picture, t`Every match counts for the whole team. Then the next player goes.`];
}
