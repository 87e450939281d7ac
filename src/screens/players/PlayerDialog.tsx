import { msg, plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { UNTIL_TAP } from '../../games/game.ts';
import { secondsText } from '../../language/format.ts';
import { PORTRAITS } from '../../pictures/portraits.ts';
import { builtInFace } from '../../pictures/faces.ts';
import { countGames } from '../../storage/history.ts';
import { removePlayer, savesOf } from '../../storage/remove-player.ts';
import { players } from '../../storage/shelves.ts';
import { Avatar, COLOURS } from '../../ui/Avatar.tsx';
import { Choice, Switch } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { portraitOf } from '../portrait.ts';
import { DEFAULT_HOLD, nameProblem, type Person } from './new-player.ts';
import './players.css';

const COLOUR_NAMES = {
  orange: msg`orange`,
  green: msg`green`,
  blue: msg`blue`,
  purple: msg`purple`,
  pink: msg`pink`,
  yellow: msg`yellow`,
  teal: msg`teal`,
  red: msg`red`,
  grey: msg`grey`,
};

const HOLDS = [800, DEFAULT_HOLD, 2500, UNTIL_TAP];

interface PlayerDialogProps {
  person: Person;
  onClose(): void;
}

export function PlayerDialog({ person, onClose }: PlayerDialogProps): VNode {
  const [draft, setDraft] = useState(person);
  const [problem, setProblem] = useState<string>();
  /** Set while the removal waits for a yes: how many results would go. */
  const [resultsToGo, setResultsToGo] = useState<number>();
  const change = (part: Partial<Person>): void => setDraft((before) => ({ ...before, ...part }));

  function save(event: Event): void {
    event.preventDefault();
    const name = draft.name.trim();
    // A longer name can come with a backup, and must not stand in the way of other changes.
    const found = name === person.name ? undefined : nameProblem(name);
    if (found) return setProblem(found);
    void players.put({ ...draft, name });
    onClose();
  }

  if (resultsToGo !== undefined) {
    const keep = (): void => setResultsToGo(undefined);
    return (
      <Dialog key="remove" title={t`Remove ${{ name: person.name }}?`} onClose={keep}>
        <p>{t`Their ${plural({ results: resultsToGo }, { one: '# result', other: '# results' })} and ${plural({ games: savesOf(person.id).length }, { one: '# game', other: '# games' })} in progress go too. Everyone else keeps their results.`}</p>
        <div class="buttons">
          <button type="button" class="button honey" onClick={keep}>
            {t`Keep`}
          </button>
          <button type="button" class="button" onClick={() => void removePlayer(person.id).then(onClose)}>
            {t`Remove`}
          </button>
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog
      key="change"
      title={t`Change ${{ name: person.name }}`}
      class="player-dialog"
      hasCloseButton
      onClose={onClose}
    >
      <form onSubmit={save}>
        <div>
          <label class="player-name">
            <span class="row-title">{t`Name`}</span>
            <input
              class="field"
              dir="auto"
              autocomplete="off"
              value={draft.name}
              aria-invalid={!!problem}
              onInput={({ currentTarget }) => change({ name: currentTarget.value })}
            />
          </label>
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          <Choice
            title={t`Picture`}
            look="pictures"
            value={draft.picture}
            onChange={(picture) => change({ picture })}
            options={PORTRAITS.map((picture) => ({
              value: picture as string,
              label: builtInFace(picture).name,
              picture: <Avatar of={portraitOf({ ...draft, picture })} />,
            }))}
          />
          <Choice
            title={t`Colour`}
            look="pictures"
            value={draft.colour}
            onChange={(colour) => change({ colour })}
            options={Object.entries(COLOURS).map(([colour, paint]) => ({
              value: colour,
              label: t(COLOUR_NAMES[colour as keyof typeof COLOURS]),
              picture: <i class="swatch" style={{ background: paint }} />,
            }))}
          />
        </div>
        <div>
          <Choice
            title={t`A miss stays face up for`}
            look="pills"
            value={draft.hold}
            onChange={(hold) => change({ hold })}
            options={HOLDS.map((hold) => ({
              value: hold,
              label: hold === UNTIL_TAP ? t`Until a tap` : secondsText(hold),
            }))}
          />
          <Switch label={t`Show the clock`} on={draft.showClock} onChange={(showClock) => change({ showClock })} />
          <Switch label={t`Show the stars`} on={draft.showStars} onChange={(showStars) => change({ showStars })} />
          <Switch
            label={t({ message: 'Help', context: 'player option' })}
            hint={t`A twin that was seen wiggles; in Bingo, a glow and a head start. Helped games are not ranked.`}
            on={draft.help}
            onChange={(help) => change({ help })}
          />
        </div>
        <div class="buttons">
          <button class="button honey">{t`Save`}</button>
          {players.get(person.id) && (
            <button type="button" class="button" onClick={() => void countGames(person.id).then(setResultsToGo)}>
              <Icon name="bin" />
              {t`Remove`}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
