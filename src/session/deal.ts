import { type Level, type Played, type Rules, type SeatSetup, UNTIL_TAP } from '../games/game.ts';
import { BadSteps, readSteps, replay } from '../games/steps.ts';
import { type Player, type Save, VERSION } from '../storage/formats.ts';
import { recentRows } from '../storage/history.ts';
import { newId, randomCode } from '../storage/ids.ts';
import type { Unstamped } from '../storage/shelf.ts';

/** What the set-up settles. Bots sit after the people. */
export interface Choices {
  game: string;
  size: string;
  people: Unstamped<Player>[];
  bots: Level[];
  first: number;
}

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
export async function dealSave(rules: Rules, choices: Choices, deal: string, faces: string[]): Promise<Save> {
  const { game, size, people, bots, first } = choices;
  const { players, seats } = seatsFor(choices);
  if (bots.includes('match')) {
    const skill = rules.fit(await Promise.all(people.map(({ id }) => recentGames(rules, game, id))));
    for (const { bot } of seats) if (bot?.level === 'match' && skill !== undefined) bot.skill = skill;
  }
  const setup = { size, deal, seats, first, hold: longestHold(people.map(({ hold }) => hold)) };
  return {
    version: VERSION,
    changedAt: Date.now(),
    id: newId(),
    game,
    setup,
    players,
    practice: players.map(() => false),
    faces,
    steps: '',
    clock: 0,
    progress: rules.progress(rules.deal(setup)),
  };
}
