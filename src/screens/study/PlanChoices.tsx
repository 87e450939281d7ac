import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { type Plan, type Way, WAYS } from '../../storage/study-formats.ts';
import { testDayOf } from '../../study/agenda.ts';
import type { Course } from '../../study/course.ts';
import { dayText, today } from '../../study/days.ts';
import { Choice } from '../../ui/Choice.tsx';
import { RoundButton } from '../../ui/Icon.tsx';
import { DirectionChoice, PartChoice } from './choices.tsx';

const LAST_DAY = '9999-12-31';

function wayName(way: Way): string {
  return {
    type: t({ message: 'Typing', comment: 'A way to answer in Study' }),
    tiles: t({ message: 'Letter tiles', comment: 'A way to answer in Study' }),
    turn: t`Turn the card`,
  }[way];
}

interface PlanProps {
  course: Course;
  onChange(change: Plan): void;
}

function TestDate({ course, onChange }: PlanProps): VNode {
  const id = useId();
  const test = testDayOf(course, today());
  const [day, setOn] = [test === undefined ? '' : dayText(test), dayText(today())];
  return (
    <div class="labelled">
      <label class="row-title" for={id}>{t`Test date`}</label>
      <div class="test-date">
        <input
          id={id}
          class="field"
          type="date"
          min={setOn}
          max={LAST_DAY}
          // While a year is typed, it passes through dates long gone, which must not clear the box.
          ref={(input) => void (input && input !== document.activeElement && (input.value = day))}
          onChange={({ currentTarget: { value, validity } }) =>
            onChange({ test: value && validity.valid ? { day: value, setOn } : undefined })
          }
        />
        {day && <RoundButton icon="close" label={t`Remove`} onClick={() => onChange({ test: undefined })} />}
      </div>
    </div>
  );
}

export function PlanChoices({ course, onChange }: PlanProps): VNode {
  const { deck, plan, side } = course;
  return (
    <details class="study-choices">
      <summary>{t`What and how to study`}</summary>
      <div>
        <DirectionChoice deck={deck} side={side} onChange={(side) => onChange({ side })} />
        <Choice
          title={t`Answer`}
          look="pills"
          value={plan.way ?? 'type'}
          onChange={(way) => onChange({ way })}
          options={WAYS.map((value) => ({ value, label: wayName(value) }))}
        />
        <PartChoice deck={deck} part={plan.part} onChange={(part) => onChange({ part })} />
        <TestDate course={course} onChange={onChange} />
      </div>
    </details>
  );
}
