import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { UNTIL_TAP } from '../../games/game.ts';
import { secondsText } from '../../language/format.ts';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { Favourite } from './Favourite.tsx';
import { gentleParts } from '../../commands/gentle.ts';
import { type DraftProps } from './draft-props.ts';
import { DEFAULT_HOLD } from '../../commands/new-player.ts';
import { Switches } from './Switches.tsx';

const HOLDS = [800, DEFAULT_HOLD, 2500, UNTIL_TAP];

type Flag = 'showClock' | 'showStars' | 'largeText' | 'saysNames' | 'steadyTaps';

/** How a player likes to play. Gentle play sets it all at once, and then shows its further parts. */
export function Comforts({ draft, change }: DraftProps): VNode {
  const flag = (name: Flag, label: string): VNode => (
    <Switch label={label} on={!!draft[name]} onChange={(on) => change({ [name]: on })} />
  );
  return (
    <div>
      <div class="gentle-play">
        <Switch
          label={t`Gentle play`}
          hint={t`No hurry, large text and one tap from Home. Each part can be changed.`}
          on={!!draft.gentle}
          onChange={(on) => change(gentleParts(on))}
        />
        {draft.gentle && (
          <>
            <Favourite draft={draft} change={change} />
            {flag('largeText', t`Large text, strong contrast`)}
            {flag('saysNames', t`Show and say the cards’ names`)}
            {flag('steadyTaps', t`Ignore a shaky second press`)}
          </>
        )}
      </div>
      <Choice
        title={t({ message: 'A miss stays face up for', comment: 'Above a choice of times' })}
        look="pills"
        value={draft.hold}
        onChange={(hold) => change({ hold })}
        options={HOLDS.map((hold) => ({ value: hold, label: hold === UNTIL_TAP ? t`Until a tap` : secondsText(hold) }))}
      />
      {flag('showClock', t`Show the clock`)}
      {flag('showStars', t`Show the stars`)}
      <Switches draft={draft} change={change} />
    </div>
  );
}
