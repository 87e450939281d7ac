import type { Action, Bot, Luck } from '../../game.ts';
import { Adviser } from '../coach/adviser.ts';
import type { Worths } from '../coach/situation.ts';
import type { Question } from '../coach/thinker.ts';
import type { MemoryRules } from '../rules.ts';
import type { MemoryView } from '../view.ts';
import { planAlone, planCarefully } from './careful-play.ts';
import { fitSpan } from './fit.ts';
import { remember, SPANS } from './forgetting.ts';
import { know, type Plan, shownBefore } from './knowledge.ts';
import { planByWorth, situationOf } from './options.ts';
import { planSimply } from './simple-play.ts';

export const SHORTEST_PAUSE = 900;
const PAUSE_SPREAD = 400;
/** Time to see a match being won, or to read the two buttons. */
const EXTRA_PAUSE = 400;

/** What the bots need to know of one game. */
export interface BotGame {
  /** By the number of cards taken at once. */
  points: readonly number[];
  /** The game's two answers, if it ever offers the choice. */
  answers?: { take: Action; risk: Action };
}

function pause({ phase, open, moves }: MemoryView, luck: number): number {
  const lingers = phase === 'choose' || (!open.length && moves.at(-1)?.end === 'match');
  return SHORTEST_PAUSE + Math.floor(luck * PAUSE_SPREAD) + (lingers ? EXTRA_PAUSE : 0);
}

function isPicking({ phase }: MemoryView): boolean {
  return phase === 'pick' || phase === 'choose';
}

export function botsFor({ points, answers }: BotGame): Pick<MemoryRules, 'bot' | 'consult' | 'release' | 'fit'> {
  const adviser = new Adviser();
  /** The coach's latest answer, under its question. */
  let advised: [question: string, worths: Worths | undefined] | undefined;
  let hasAsked = false;

  function questionFor(view: MemoryView): Question {
    const stakes = { points, seats: view.points.length };
    return { stakes, situations: [situationOf(know(view, shownBefore(view)))] };
  }

  function plan(view: MemoryView, { level, skill }: Bot, luck: Luck): Plan {
    // Memory is as it was when the move began, so a bot does not forget the match that it set out to turn.
    const shown = shownBefore(view);
    if (level !== 'perfect') {
      const span = level === 'match' ? (skill ?? SPANS.easy) : SPANS[level];
      return planSimply(know(view, remember(shown, span, luck)), points);
    }
    const knowledge = know(view, shown);
    const worths = advised?.[0] === JSON.stringify(questionFor(view)) && advised[1];
    if (worths) return planByWorth(knowledge, worths);
    const rivals = view.points.length - 1;
    return rivals ? planCarefully(knowledge, points, rivals) : planAlone(knowledge);
  }

  return {
    bot(view, seat, bot, luck) {
      if (view.turn !== seat || !isPicking(view)) return null;
      const cards = plan(view, bot, luck);
      const at = view.since + pause(view, luck(`pause/${view.shown.length}`));
      if (!cards) return { at, action: answers!.take };
      if (view.phase === 'choose') return { at, action: answers!.risk };
      return { at, action: cards[Math.floor(luck(`pick/${view.shown.length}`) * cards.length)]! };
    },

    consult(view, seat, { level }) {
      // On another seat's turn it asks only once, which sets the worker solving while that seat moves.
      if (level !== 'perfect' || !isPicking(view) || (view.turn !== seat && hasAsked)) return undefined;
      hasAsked = true;
      const question = questionFor(view);
      const answered = adviser.ask(question).then((advice) => {
        advised = [JSON.stringify(question), advice?.[0]!.worths];
      });
      return view.turn === seat ? answered : undefined;
    },

    release() {
      advised = undefined;
      hasAsked = false;
      adviser.leave();
    },

    fit: fitSpan,
  };
}
