import { t } from '@lingui/core/macro';
import { NEXT_KEY } from '../../calling/NextCall.tsx';
import type { Company, GameEvent, Kit } from '../../kit.ts';
import { speechOf } from '../../speech.tsx';
import { callEvents } from '../events.ts';
import { CallerLesson } from '../Lesson.tsx';
import { poolOf } from '../pool.tsx';
import { sharedKit } from '../shared-kit.tsx';
import { backLabel, Board, KEYS } from './Board.tsx';
import { checkTitle } from './Check.tsx';
import { type Caller, type CallerView, rules, shownCall } from './rules.ts';

function events(before: CallerView, after: CallerView, company: Company): GameEvent[] {
  const group = shownCall(after);
  if (before.isAnswered || !after.isAnswered) return callEvents(before, after, group, company);
  const face = poolOf(after, company.faces).squares[group!]!;
  return [{ sound: 'flip', ...speechOf(face), announce: face.name }];
}

export const callerKit: Kit<Caller, CallerView> = {
  rules,
  ...sharedKit,
  Lesson: CallerLesson,
  keys: () => [
    [`${NEXT_KEY.toUpperCase()} → PgDn`, t`Next call`],
    ['← PgUp', backLabel()],
    [KEYS.answer.toUpperCase(), t`Show the answer`],
    [KEYS.check.toUpperCase(), checkTitle()],
  ],
  Board,
  events,
};
