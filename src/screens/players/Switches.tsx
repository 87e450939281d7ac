import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { secondsText } from '../../language/format.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import type { DraftProps } from './draft-props.ts';

const USUAL = { switches: 1, pace: 2000 } as const;
const PACES = [750, 1000, 1500, USUAL.pace, 3000, 5000];

/** For a player who has one or two switches in place of a finger. */
export function Switches({ draft: { scanning }, change }: DraftProps): VNode {
  return (
    <>
      <Switch
        label={t`Play with switches`}
        hint={t`A highlight steps through the rows, and then through the row that you pick.`}
        on={!!scanning}
        onChange={(on) => change({ scanning: on ? USUAL : undefined })}
      />
      {scanning && (
        <Choice<1 | 2>
          title={t`Play with switches`}
          hideTitle
          look="pills"
          value={scanning.switches}
          onChange={(switches) => change({ scanning: { ...scanning, switches } })}
          options={[
            { value: 1, label: t`One: Space or Enter picks` },
            { value: 2, label: t`Two: Space steps, Enter picks` },
          ]}
        />
      )}
      {scanning?.switches === 1 && (
        <Choice
          title={t`Pace`}
          look="pills"
          value={scanning.pace}
          onChange={(pace) => change({ scanning: { ...scanning, pace } })}
          options={PACES.map((pace) => ({
            value: pace,
            label: secondsText(pace, 2),
          }))}
        />
      )}
    </>
  );
}
