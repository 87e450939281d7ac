import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { MOST_SEATS } from '../../games/game.ts';
import type { Game, Seat } from '../../games/kit.ts';
import { mostSeats } from '../../games/sizes.ts';
import type { Choices } from '../../session/deal.ts';
import { latestPlayers } from '../../storage/players.ts';
import { players } from '../../storage/shelves.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { guard } from '../lock/guard.tsx';
import { botSeat, levelName } from '../people/company.ts';
import { newPlayer, type Person } from '../../commands/new-player.ts';
import { portraitOf } from '../people/portrait.ts';
import { fewJoiners } from './few.ts';
import { BotFace, Joiner } from './Joiner.tsx';
import { NamesDialog } from './NamesDialog.tsx';
import { useKeptFocus } from './use-kept-focus.ts';

interface SeatingProps {
  game: Game;
  choices: Choices;
  hasTurns: boolean;
  change(part: Partial<Choices>): void;
  /** Without it, everybody who could join is shown. */
  onMore?(): void;
}

const seatOf = (person: Person): Seat => ({ name: person.name, ...portraitOf(person) });

const add = (name: string): string => t`Add ${name}`;

/** Those at the table, on a strip of felt, and under it everybody who could join. */
export function Seating({ game, choices, hasTurns, change, onMore }: SeatingProps): VNode {
  const group = useId();
  const { bots, first } = choices;
  const seated = choices.people;
  const seats = [...seated.map(seatOf), ...bots.map(botSeat)];
  const choosesStart = hasTurns && seats.length > 1;
  // At a table for one, whoever joins takes the seat.
  const isSingle = game.seats.most === 1;
  const isFull = seats.length >= mostSeats(game, bots.length > 0) && !isSingle;
  const isFullForBots = seats.length >= mostSeats(game, true);
  const bansBots = !!choices.open || !!choices.team;
  const [isNaming, setNaming] = useState(false);
  const others = latestPlayers().filter(({ id }) => !seated.some((person) => person.id === id));
  const frame = useKeptFocus();
  // As it was at first, so that no face goes when somebody sits down.
  const [room] = useState(() => fewJoiners(seats.length, others.length, game.levels.length));
  const few = onMore && room;

  function leave(seat: number): void {
    change({
      people: seated.filter((_, index) => index !== seat),
      bots: bots.filter((_, index) => index + seated.length !== seat),
      first: seat === first ? 0 : first - Number(seat < first),
    });
  }

  // People sit before the bots, so a bot that starts moves along by one.
  const join = (person: Person): void =>
    change(
      isSingle
        ? { people: [person] }
        : { people: [...seated, person], first: first + Number(seated.length > 0 && first >= seated.length) },
    );

  function whyGreyedOut(): string | undefined {
    if (seats.length >= game.seats.most && isFull) return t`The table is full.`;
    if (!game.levels.length) return undefined;
    if (bansBots) return t`Bots do not play with face-up cards or in a team.`;
    return isFullForBots ? t`A table with a bot has ${{ most: MOST_SEATS }} seats.` : undefined;
  }

  return (
    <fieldset ref={frame} class="seating">
      <legend class="row-title">
        {choosesStart ? t`Tap who starts. How about the youngest?` : t`Who sits at the table?`}
      </legend>
      <div class="seated">
        {seats.map((player, seat) => (
          <div
            key={seated[seat]?.id ?? `${player.bot}/${seat}`}
            class={choosesStart && seat === first ? 'sitter starts' : 'sitter'}
          >
            <label>
              {choosesStart && (
                <input type="radio" name={group} checked={seat === first} onChange={() => change({ first: seat })} />
              )}
              <Avatar of={player} />
              <bdi translate={false}>{player.name}</bdi>
              {choosesStart && (
                <span class="unseen">
                  {t({ message: 'starts', comment: 'Read after the name of the player who starts' })}
                </span>
              )}
            </label>
            <button type="button" aria-label={t`${{ name: player.name }} leaves the table`} onClick={() => leave(seat)}>
              <Icon name="close" />
            </button>
          </div>
        ))}
        {(!seated.length || seats.length < game.seats.least) && <p role="status">{t`Tap a face to take a seat.`}</p>}
      </div>
      <div class="joiners">
        {others.slice(0, few?.people).map((person) => (
          <Joiner
            key={person.id}
            label={add(person.name)}
            shown={person.name}
            isOff={isFull}
            onClick={() => join(person)}
          >
            <Avatar of={seatOf(person)} />
          </Joiner>
        ))}
        <Joiner
          key="new"
          label={t`Add someone`}
          isOff={isFull}
          onClick={() => guard(() => join(newPlayer([...others, ...seated])))}
        >
          <Icon name="plus" />
        </Joiner>
        {seated.length > 0 && !isSingle && (!few || seated.some(({ id }) => !players.get(id))) && (
          <Joiner label={t`Give names`} isOff={false} onClick={() => guard(() => setNaming(true))}>
            <Icon name="edit" />
          </Joiner>
        )}
        <div class="joiners">
          {game.levels.slice(0, few?.bots).map((level) => (
            <Joiner
              label={add(botSeat(level).name)}
              shown={levelName(level)}
              isOff={isFullForBots || bansBots}
              onClick={() => change({ bots: [...bots, level] })}
            >
              <BotFace level={level} />
            </Joiner>
          ))}
          {few && (
            <Joiner label={t`More players`} isOff={false} onClick={onMore}>
              <Icon name="team" />
            </Joiner>
          )}
        </div>
      </div>
      <p class="seating-note soft">{whyGreyedOut()}</p>
      {isNaming && (
        <NamesDialog people={seated} onNamed={(people) => change({ people })} onClose={() => setNaming(false)} />
      )}
    </fieldset>
  );
}
