import type { Action, Bot, Luck } from '../../game.ts';
import { planAlone, planCarefully } from './careful-play.ts';
import { planExactly, positionShown } from './exact-play.ts';
import { fitSpan } from './fit.ts';
import { remember, SPANS } from './forgetting.ts';
import { know, type Plan, shownBefore } from './knowledge.ts';
import type { MemoryRules } from '../rules.ts';
import { planSimply } from './simple-play.ts';
import type { Solver } from './solver.ts';
import type { MemoryView } from '../view.ts';

export const SHORTEST_PAUSE = 900;
const PAUSE_SPREAD = 400;
/** Time to see a match being won, or to read the two buttons. */
const EXTRA_PAUSE = 400;

/** What the bots need to know of one game. */
export interface BotGame {
  /** By the number of cards taken at once. */
  points: readonly number[];
  /** The solver for this table, if two seats can play it exactly from here. */
  solverFor(view: MemoryView): Solver | undefined;
  /** The game's two answers, if it ever offers the choice. */
  answers?: { take: Action; risk: Action };
}

function pause({ phase, open, moves }: MemoryView, luck: number): number {
  const lingers = phase === 'choose' || (!open.length && moves.at(-1)?.end === 'match');
  return SHORTEST_PAUSE + Math.floor(luck * PAUSE_SPREAD) + (lingers ? EXTRA_PAUSE : 0);
}

export function botsFor({ points, solverFor, answers }: BotGame): Pick<MemoryRules, 'bot' | 'think' | 'fit'> {
  const solverOf = (view: MemoryView): Solver | undefined => (view.points.length === 2 ? solverFor(view) : undefined);

  function plan(view: MemoryView, { level, skill }: Bot, luck: Luck): Plan {
    // Memory is as it was when the move began, so a bot does not forget the match that it set out to turn.
    const shown = shownBefore(view);
    if (level !== 'perfect') {
      const span = level === 'match' ? (skill ?? SPANS.easy) : SPANS[level];
      return planSimply(know(view, remember(shown, span, luck)), points);
    }
    const knowledge = know(view, shown);
    const rivals = view.points.length - 1;
    if (!rivals) return planAlone(knowledge);
    const solver = solverOf(view);
    return solver ? planExactly(knowledge, positionShown(view), solver) : planCarefully(knowledge, points, rivals);
  }

  return {
    bot(view, seat, bot, luck) {
      if (view.turn !== seat || view.phase === 'hold' || view.phase === 'over') return null;
      const cards = plan(view, bot, luck);
      const at = view.since + pause(view, luck(`pause/${view.shown.length}`));
      if (!cards) return { at, action: answers!.take };
      if (view.phase === 'choose') return { at, action: answers!.risk };
      return { at, action: cards[Math.floor(luck(`pick/${view.shown.length}`) * cards.length)]! };
    },

    think(view, { level }) {
      const solver = level === 'perfect' && view.phase !== 'over' && solverOf(view);
      return !solver || solver.think(positionShown(view));
    },

    fit: fitSpan,
  };
}
