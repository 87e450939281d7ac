import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { changeNames, namesOf } from '../../../commands/deck-names.ts';
import { Switch } from '../../../ui/Choice.tsx';
import { Guarded } from '../../lock/guard.tsx';
import type { Deck } from '../../../decks/deck.ts';

export function NameSwitches({ deck: { id, entries } }: { deck: Deck }): VNode {
  const { shown, spoken } = namesOf(id);
  const hasPictures = entries.some(({ sides }) => sides.some((side) => 'picture' in side));

  return (
    <Guarded isSection>
      {hasPictures && (
        <Switch label={t`Show the pictures’ names`} on={shown} onChange={(on) => changeNames(id, { shown: on })} />
      )}
      <Switch label={t`Say each card aloud`} on={spoken} onChange={(on) => changeNames(id, { spoken: on })} />
    </Guarded>
  );
}
