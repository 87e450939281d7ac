import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { type Cause, type Fault } from '../../backup/checking.ts';
import { LONGEST_SIDE, LONGEST_TEXT } from '../../storage/fields.ts';
import { MOST_STEPS } from '../../games/steps.ts';
import { language } from '../../language/language.ts';

const MOST_NAMED = 5;

function limitText(cause: Cause): string | undefined {
  const steps = MOST_STEPS.toLocaleString(language.value);
  if (cause === 'tooManySteps') return t`A game can have up to ${steps} steps.`;
  if (cause === 'longSide') return t`A side can have up to ${{ most: LONGEST_SIDE }} characters.`;
  const most = LONGEST_TEXT;
  return cause === 'damaged' ? undefined : t`That name is too long: ${most} characters is the most.`;
}

/** The list has the name that it has in the file, where somebody can look for it. */
function placeText({ list, place }: Fault): string {
  return place ? t`Record ${place} in “${list}”` : t`All of “${list}”`;
}

/** The records that an import cannot take, and where in the file they are. */
export function LeftOut({ faults }: { faults: readonly Fault[] }): VNode {
  const more = faults.length - MOST_NAMED;
  return (
    <div class="problem backup-left-out" role="alert">
      <p>{t`Part of this backup is damaged. You can import the rest.`}</p>
      <ul class="backup-lines">
        {faults.slice(0, MOST_NAMED).map((fault) => (
          <li>
            {placeText(fault)}{' '}
            {fault.label && (
              <>
                (<bdi>{fault.label}</bdi>)
              </>
            )}
            <small>{limitText(fault.cause)}</small>
          </li>
        ))}
        {more > 0 && <li>{t({ message: `And ${more} more`, comment: 'Damaged records that are not listed' })}</li>}
      </ul>
    </div>
  );
}
