import { t } from '@lingui/core/macro';
import printer from 'picture:printer';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { holdUpdates } from '../../device/offline.ts';
import type { Game, Kit } from '../../games/kit.ts';
import { type Choices, seatsFor } from '../../session/deal.ts';
import { dealOfTheDay } from '../../storage/days.ts';
import { saves, slotOf } from '../../storage/shelves.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Cover } from '../../ui/Cover.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Page, Section } from '../Page.tsx';
import { linkTo, replaceRoute } from '../route.ts';
import { dealGame } from '../start-game.ts';
import { DealChoice, type WantedDeal, wantedFrom } from './DealChoice.tsx';
import { DeckChoice } from './DeckChoice.tsx';
import { firstChoices, keepChoices } from './first-choices.ts';
import { readPasted, readQuery } from './read-link.ts';
import { Seating } from './Seating.tsx';
import './set-up.css';

interface SetUpProps {
  game: Game;
  kit: Kit;
  query: URLSearchParams;
}

export function SetUp({ game, kit, query }: SetUpProps): VNode {
  const asked = useMemo(() => (query.toString() ? readQuery(game, query) : undefined), []);
  const [choices, setChoices] = useState(() => firstChoices(game, asked));
  const [wanted, setWanted] = useState(() => wantedFrom(asked?.deal));
  const [problems, setProblems] = useState(asked?.problems ?? []);
  useLayoutEffect(holdUpdates, []);

  const change = (part: Partial<Choices>): void => setChoices((before) => ({ ...before, ...part }));
  const { players, seats } = seatsFor(choices);
  const slot = slotOf({ game: game.id, players, setup: { seats } });
  const running = saves.get(slot);

  /** A pasted link brings its size along, and one for another game leads there. */
  function changeDeal(next: WantedDeal): void {
    setWanted(next);
    setProblems([]);
    const pasted = readPasted(next.text);
    if (next.text === wanted.text || 'problem' in pasted || !pasted.game) return;
    if (pasted.game === game) change({ size: pasted.size });
    else replaceRoute(linkTo(pasted.game.path, { [pasted.game.sizeKey]: pasted.size, deal: pasted.deal }));
  }

  async function play(): Promise<void> {
    const pasted = wanted.kind === 'shared' ? readPasted(wanted.text) : undefined;
    if (pasted && 'problem' in pasted) return setProblems([pasted.problem]);
    keepChoices(choices);
    replaceRoute(
      linkTo(game.path),
      slot,
      await dealGame(kit, choices, wanted.kind === 'today' ? dealOfTheDay() : pasted?.deal),
    );
  }

  return (
    <Page title={game.name()} class="set-up">
      <div class="set-up-panels">
        <div class="section panel">
          <Choice
            title={kit.sizeTitle()}
            look="tiles"
            value={choices.size}
            onChange={(size) => change({ size })}
            options={game.sizes.map((size) => ({
              value: size,
              label: kit.sizeName(size),
              picture: <kit.SizePicture size={size} />,
            }))}
          />
          {game.ranking && <Seating game={game} choices={choices} hasTurns={kit.hasTurns} change={change} />}
          {kit.rules.countFaces && <DeckChoice />}
          <DealChoice wanted={wanted} onChange={changeDeal} />
        </div>
        <Section title={t`How it works`}>
          <kit.Lesson />
          <div class="buttons">
            {game.extras?.map((extra) => (
              <a class="button" href={linkTo(extra.path)}>
                <Cover of={extra.cover} />
                {extra.name()}
              </a>
            ))}
            {kit.loadPaper && (
              <a class="button" href={linkTo('print', { game: game.id })}>
                <img src={printer} alt="" />
                {t`Print cards`}
              </a>
            )}
          </div>
        </Section>
      </div>
      <footer>
        {problems.length > 0 && (
          <p class="problem" role="alert">
            {problems.join(' ')}
          </p>
        )}
        {running?.steps && !running.result && (
          <p role="status">
            {t`This ends your game in progress (${{ done: running.progress[0] }} of ${{ of: running.progress[1] }}).`}
            <button type="button" class="button" onClick={() => replaceRoute(linkTo(game.path), slot)}>
              {t`Back to that game`}
            </button>
          </p>
        )}
        <button
          type="button"
          class="button honey big"
          disabled={seats.length < game.seats.least || (!!game.ranking && !choices.people.length)}
          onClick={play}
        >
          <Icon name="play" />
          {t`Play`}
        </button>
      </footer>
    </Page>
  );
}
