import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { changeNames, namesOf } from '../../commands/deck-names.ts';
import type { Game, Kit } from '../../games/kit.ts';
import type { Choices } from '../../session/deal.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import type { DeckOption } from '../deck-parts/options.tsx';
import { guard } from '../lock/guard.tsx';
import { useCanBeHeard } from './use-can-be-heard.ts';

interface WayProps {
  icon: IconName;
  label: string;
  on: boolean | undefined;
  onChange(on: boolean): void;
}

function Way({ icon, label, on = false, onChange }: WayProps): VNode {
  return (
    <label class={on ? 'option way chosen' : 'option way'}>
      <input
        type="checkbox"
        checked={on}
        onChange={({ currentTarget }) => {
          // It stays as it was if the lock refuses.
          currentTarget.checked = on;
          onChange(!on);
        }}
      />
      <Icon name={icon} />
      {label}
    </label>
  );
}

function Names({ deck, isSaidAnyway }: { deck: string; isSaidAnyway: boolean }): VNode {
  const names = namesOf(deck);
  const change = (part: Partial<typeof names>): void => guard(() => changeNames(deck, part));
  return (
    <>
      <Way
        icon="label"
        label={t({ message: 'Show names', comment: 'On the cards' })}
        on={names.shown}
        onChange={(shown) => change({ shown })}
      />
      {!isSaidAnyway && (
        <Way
          icon="sound"
          label={t({ message: 'Say names', comment: 'When a card turns' })}
          on={names.spoken}
          onChange={(spoken) => change({ spoken })}
        />
      )}
    </>
  );
}

function ByEar({ deck }: { deck: string }): VNode | null {
  const names = namesOf(deck);
  const change = (byEar: boolean): void => guard(() => changeNames(deck, { byEar }));
  return useCanBeHeard(deck) ? <Way icon="ear" label={t`Listening cards`} on={names.byEar} onChange={change} /> : null;
}

interface WaysProps {
  game: Game;
  choices: Choices;
  kit: Kit;
  deck?: DeckOption;
  change(part: Partial<Choices>): void;
}

/** The other ways to play, each on or off. Neither open cards nor a team has bots. */
export function Ways({ game: { variants = [], sideOnCards }, kit, choices, deck, change }: WaysProps): VNode | null {
  const { people, first } = choices;
  const withoutBots = { bots: [], first: first < people.length ? first : 0 };
  // A caller says every name, and only pictures have names to show.
  const hasNames = deck && (!sideOnCards || deck.isPictures);
  if (!hasNames && !variants.length) return null;
  const switches = setting('switches');
  return (
    <div class="ways choice-row pills">
      {variants.includes('open') && (
        <Way
          icon="eye"
          label={t`Face-up cards`}
          on={choices.open}
          onChange={(open) => change({ open, ...withoutBots })}
        />
      )}
      {hasNames && <Names deck={deck.value} isSaidAnyway={!!sideOnCards} />}
      {!choices.open &&
        kit
          .switches?.()
          .map(({ name, icon, label }) => (
            <Way
              key={name}
              {...{ icon, label }}
              on={switches[name]}
              onChange={(on) => guard(() => changeSetting('switches', { ...setting('switches'), [name]: on }))}
            />
          ))}
      {variants.includes('team') && people.length > 1 && (
        <Way
          icon="team"
          label={t({ message: 'One team', comment: 'Everybody plays together' })}
          on={choices.team}
          onChange={(team) => change({ team, ...withoutBots })}
        />
      )}
      {deck && !sideOnCards && <ByEar deck={deck.value} />}
    </div>
  );
}
