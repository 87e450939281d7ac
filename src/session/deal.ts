import { type Level, type Played, type Rules, type SeatSetup, type Setup, UNTIL_TAP } from '../games/game.ts';
import { BadSteps, readSteps, replay, writeSteps } from '../games/steps.ts';
import { type Play, type Player, type Save, VERSION } from '../storage/formats.ts';
import { recentRows } from '../storage/history.ts';
import { newId, randomCode } from '../storage/ids.ts';
import { purposeOf } from '../storage/purposes.ts';
import type { Unstamped } from '../storage/stamps.ts';

/** What the set-up settles. Bots sit after the people. */
export interface Choices {
  game: string;
  size: string;
  people: Unstamped<Player>[];
  bots: Level[];
  first: number;
  open?: boolean;
  team?: boolean;
  options?: Setup['options'];
  gameNumber?: number;
}

/** What a game carries besides its set-up: what its cards show, what it is for, and the match so far. */
export type Trappings = Pick<Save, 'entries' | 'deck' | 'purpose' | 'match'>;

const GAMES_TO_FIT = 10;

export function freshDeal(): string {
  return randomCode(7);
}

export function seatsFor({ people, bots }: Choices): Pick<Save, 'players'> & { seats: SeatSetup[] } {
  return {
    players: [...people.map(({ id }) => id), ...bots.map(() => null)],
    seats: [...people.map(({ help }) => (help ? { helped: true } : {})), ...bots.map((level) => ({ bot: { level } }))],
  };
}

function longestHold(holds: number[]): number {
  return holds.includes(UNTIL_TAP) ? UNTIL_TAP : Math.max(UNTIL_TAP, ...holds);
}

async function recentGames(rules: Rules, game: string, player: string): Promise<Played<unknown>[]> {
  return (await recentRows(player, game, GAMES_TO_FIT)).flatMap(({ result, seat }) => {
    if (!purposeOf(result).isWhole) return [];
    try {
      const state = replay(rules, result.setup, readSteps(result.steps));
      return [{ state, seat }];
    } catch (cause) {
      if (cause instanceof BadSteps) return [];
      throw cause;
    }
  });
}

/** A new game, ready to be stored and played. */
export async function dealSave(rules: Rules, choices: Choices, deal: string, trappings: Trappings): Promise<Save> {
  const { game, size, people, bots, first, open, team, options, gameNumber } = choices;
  const { players, seats } = seatsFor(choices);
  if (bots.includes('match')) {
    const skill = rules.fit(await Promise.all(people.map(({ id }) => recentGames(rules, game, id))));
    for (const { bot } of seats) if (bot?.level === 'match' && skill !== undefined) bot.skill = skill;
  }
  const hold = longestHold(people.map((person) => person.hold));
  const groups = rules.leastFaces && trappings.entries?.length;
  const setup = {
    ...{ size, deal, seats, first, hold },
    ...(open && { open }),
    ...(team && { team }),
    ...(options && { options }),
    ...(groups && { groups }),
    ...(gameNumber && { gameNumber }),
  };
  return {
    version: VERSION,
    changedAt: Date.now(),
    id: newId(),
    game,
    setup,
    players,
    practice: players.map(() => false),
    ...trappings,
    steps: '',
    clock: 0,
    progress: rules.progress(rules.deal(setup)),
  };
}

/** The game as it stood after so many of its steps, to be played on from there as practice. */
export function momentSave(rules: Rules, play: Play, from: number): Save {
  const { game, setup, players, entries, deck } = play;
  const steps = readSteps(play.steps).slice(0, from);
  return {
    ...{ version: VERSION, changedAt: Date.now(), id: newId(), game, setup, players, entries, deck },
    purpose: { kind: 'moment', from },
    practice: players.map(() => true),
    steps: writeSteps(steps),
    clock: steps.at(-1)?.at ?? 0,
    progress: rules.progress(replay(rules, setup, steps)),
  };
}
