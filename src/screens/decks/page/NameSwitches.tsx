import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Settings } from '../../../storage/formats.ts';
import { changeSetting, setting } from '../../../storage/settings.ts';
import { Switch } from '../../../ui/Choice.tsx';
import { Guarded } from '../../lock/guard.tsx';
import type { Deck } from '../../../decks/deck.ts';

export function NameSwitches({ deck: { id, entries } }: { deck: Deck }): VNode {
  const { shown = false, spoken = false } = setting('names')[id] ?? {};
  const hasPictures = entries.some(({ sides }) => sides.some((side) => 'picture' in side));

  function change(part: Partial<Settings['names'][string]>): void {
    changeSetting('names', { ...setting('names'), [id]: { ...setting('names')[id], shown, spoken, ...part } });
  }

  return (
    <Guarded isSection>
      {hasPictures && (
        <Switch label={t`Show the pictures’ names`} on={shown} onChange={(on) => change({ shown: on })} />
      )}
      <Switch label={t`Say each card aloud`} on={spoken} onChange={(on) => change({ spoken: on })} />
    </Guarded>
  );
}
