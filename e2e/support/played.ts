import { recorded } from '../../src/games/memory/coach/testing.ts';
import { writeSteps } from '../../src/games/steps.ts';
import { rules as bear } from '../../src/games/bear-in-mind/rules.ts';
import { rules as pairs } from '../../src/games/pairs/rules.ts';
import { botMover, setupOf } from '../../src/games/testing.ts';
import { resultRecord } from './family.ts';

/** A result with real steps. Each seat is a player's id or null, with the bot or the mover that plays for it. */
export function playedRecord(id, game, size, seats, { finishedAt = Date.now(), setup: more = {}, ...rest } = {}) {
  const rules = { pairs, bear }[game];
  const setup = { ...setupOf(size, 0, { deal: id.toUpperCase() }), ...more };
  setup.seats = seats.map(([player, bot]) => (player ? {} : { bot }));
  const movers = seats.map(([, plays]) => (typeof plays === 'function' ? plays : botMover(rules, plays)));
  const { table, steps } = recorded(rules, setup, movers);
  return resultRecord(id, null, {}, finishedAt, {
    game,
    setup,
    players: seats.map(([player]) => player),
    practice: seats.map(() => false),
    steps: writeSteps(steps),
    scores: rules.outcome(table),
    ...rest,
  });
}
