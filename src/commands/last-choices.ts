import type { Game } from '../games/kit.ts';
import { mostSeats } from '../games/sizes.ts';
import type { Choices } from '../session/deal.ts';
import { changeSetting, setting } from '../storage/settings.ts';
import { players } from '../storage/shelves.ts';
import type { Person } from './new-player.ts';
import { fillSeats } from './seats.ts';

const RECENT_DECKS = 5;

/** A table as a link asks for it, which says only how many people there are. */
type Asked = Pick<Choices, 'size' | 'bots' | 'open' | 'team' | 'options'> & { people: number };

function knownOptions({ options }: Game, last: Choices['options'] = {}): Choices['options'] {
  const known = Object.entries(options ?? {}).filter(([key, values]) => values.includes(last[key]!));
  return options && Object.fromEntries(known.map(([key]) => [key, last[key]!]));
}

/** What the set-up opens with: what the link asks for, else the last choices. */
export function firstChoices(game: Game, asked?: Asked): Choices {
  const last = setting('choices')[game.id];
  const size = asked?.size ?? game.sizes.find((known) => known === last?.size) ?? game.defaultSize;
  const options = asked ? asked.options : knownOptions(game, last?.options);
  const choices = { game: game.id, size, first: 0, ...(options && { options }) };
  if (!game.ranking) return { ...choices, people: [], bots: [] };
  if (asked)
    return { ...choices, people: fillSeats(asked.people), bots: asked.bots, open: asked.open, team: asked.team };
  const { least, most } = game.seats;
  const [current] = fillSeats(1) as [Person];
  const before = [...new Set(last?.people)].flatMap((id) => players.get(id) ?? []);
  const people = before.some(({ id }) => id === current.id) ? before.slice(0, most) : [current];
  const bots =
    last?.bots
      .filter((level) => game.levels.includes(level))
      .slice(0, Math.max(0, mostSeats(game, true) - people.length)) ?? [];
  return { ...choices, people: fillSeats(least - bots.length, people), bots, open: last?.open, team: last?.team };
}

export function keepChoices({ game, size, people, bots, open, team, options }: Choices, deck?: string): void {
  const last = {
    size,
    people: people.map(({ id }) => id),
    bots,
    ...(open && { open }),
    ...(team && { team }),
    ...(options && { options }),
  };
  changeSetting('choices', { ...setting('choices'), [game]: last });
  if (deck) changeSetting('recentDecks', [...new Set([deck, ...setting('recentDecks')])].slice(0, RECENT_DECKS));
}
