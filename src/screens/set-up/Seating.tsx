import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Level } from '../../games/game.ts';
import type { Game, Seat } from '../../games/kit.ts';
import type { Choices } from '../../session/deal.ts';
import { latestPlayers } from '../../storage/players.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { botSeat, levelName } from '../players/company.ts';
import { newPlayer, type Person } from '../players/new-player.ts';
import { portraitOf } from '../portrait.ts';

interface SeatingProps {
  game: Game;
  choices: Choices;
  hasTurns: boolean;
  change(part: Partial<Choices>): void;
}

const seatOf = (person: Person): Seat => ({ name: person.name, ...portraitOf(person) });

/** How strong each bot is, for those who cannot read its name. */
const STRENGTHS: Record<Level, string> = { easy: '•', medium: '••', hard: '•••', match: '=', perfect: '★' };

function BotFace({ level }: { level: Level }): VNode {
  return (
    <span class="bot-face" data-strength={STRENGTHS[level]} aria-hidden="true">
      <Avatar of={botSeat(level)} />
    </span>
  );
}

/** Those at the table, on a strip of felt, and under it everybody who could join. */
export function Seating({ game, choices, hasTurns, change }: SeatingProps): VNode {
  const group = useId();
  const { bots, first } = choices;
  const seated = choices.people;
  const seats = [...seated.map(seatOf), ...bots.map(botSeat)];
  const choosesStart = hasTurns && seats.length > 1;
  const isFull = seats.length >= game.seats.most;
  const others = latestPlayers().filter(({ id }) => !seated.some((person) => person.id === id));

  function leave(seat: number): void {
    change({
      people: seated.filter((_, index) => index !== seat),
      bots: bots.filter((_, index) => index + seated.length !== seat),
      first: seat === first ? 0 : first - Number(seat < first),
    });
  }

  // People sit before the bots, so a bot that starts moves along by one.
  const join = (person: Person): void =>
    change({ people: [...seated, person], first: first + Number(seated.length > 0 && first >= seated.length) });

  const joiner = (label: string, picture: VNode, shown: string, onClick: () => void): VNode => (
    <button key={label} type="button" aria-label={label} disabled={isFull} onClick={onClick}>
      {picture}
      <bdi>{shown}</bdi>
    </button>
  );

  return (
    <fieldset class="seating">
      <legend class="row-title">
        {choosesStart ? t`Tap who starts. How about the youngest?` : t`Who sits at the table?`}
      </legend>
      <div class="seated">
        {seats.map((player, seat) => (
          <div class={choosesStart && seat === first ? 'sitter starts' : 'sitter'}>
            <label>
              {choosesStart && (
                <input type="radio" name={group} checked={seat === first} onChange={() => change({ first: seat })} />
              )}
              <Avatar of={player} />
              <bdi>{player.name}</bdi>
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
        {others.map((person) =>
          joiner(t`Add ${{ name: person.name }}`, <Avatar of={seatOf(person)} />, person.name, () => join(person)),
        )}
        {joiner(t`Add someone`, <Icon name="plus" />, t`Add someone`, () => join(newPlayer([...others, ...seated])))}
        <div class="joiners">
          {game.levels.map((level) =>
            joiner(t`Add ${{ name: botSeat(level).name }}`, <BotFace level={level} />, levelName(level), () =>
              change({ bots: [...bots, level] }),
            ),
          )}
        </div>
      </div>
    </fieldset>
  );
}
