import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { MOST_SEATS } from '../../games/game.ts';
import { Choice } from '../../ui/Choice.tsx';
import { keepClassSize, lastClassSize } from './class-size.ts';

const LARGEST_CLASS = 120;

/** `classSize` is as typed, or absent for a family. Gives nothing for a size that makes no sense. */
export function countPlayers(classSize: string | undefined, most = LARGEST_CLASS): number | undefined {
  const players = Number(classSize ?? MOST_SEATS);
  return Number.isInteger(players) && players >= 1 && players <= most ? players : undefined;
}

interface AudienceProps {
  classSize: string | undefined;
  onChange(classSize: string | undefined): void;
}

export function Audience({ classSize, onChange }: AudienceProps): VNode {
  const isClass = classSize !== undefined;
  return (
    <>
      <Choice
        title={t`Who is it for?`}
        look="pills"
        value={isClass}
        onChange={(next) => onChange(next ? lastClassSize() : undefined)}
        options={[
          { value: false, label: t`A family` },
          { value: true, label: t`A class` },
        ]}
      />
      {isClass && <HeadCount typed={classSize} most={LARGEST_CLASS} onChange={onChange} />}
    </>
  );
}

export function HeadCount({
  typed,
  most,
  onChange,
}: {
  typed: string;
  most: number;
  onChange(typed: string): void;
}): VNode {
  const isUnsound = !countPlayers(typed, most);

  function type(next: string): void {
    onChange(next);
    if (countPlayers(next, most)) keepClassSize(next);
  }

  return (
    <>
      <label class="class-size">
        {t`How many play?`}
        <input
          class="field"
          type="number"
          inputMode="numeric"
          min={1}
          max={most}
          value={typed}
          aria-invalid={isUnsound}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </label>
      {isUnsound && (
        <p class="problem" role="alert">
          {t`Type a whole number from 1 to ${most}.`}
        </p>
      )}
    </>
  );
}
