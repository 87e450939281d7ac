import { RISK, TAKE } from '../../bear-in-mind/decks.ts';
import type { Action, Setup, Step } from '../../game.ts';
import { mean, range } from '../../lists.ts';
import { type Mover, playOut } from '../../testing.ts';
import { know, type Plan, shownBefore } from '../bots/knowledge.ts';
import { planByWorth, situationOf } from '../bots/options.ts';
import type { MemoryRules } from '../rules.ts';
import type { Table } from '../table.ts';
import type { MemoryView } from '../view.ts';
import { optionsIn, outcomesOf } from './outcomes.ts';
import { plainOption } from './play-outs.ts';
import { isOver, kindsIn, positionOf } from './position.ts';
import type { Ask } from './prices.ts';
import { beforeMove, bestWorth, type Option, type Situation, startWith } from './situation.ts';
import { shareOf, type Stakes } from './stakes.ts';
import { type Question, thinker } from './thinker.ts';

/** The coach with no worker, for the tests and the bench. */

const thinkers = new Map<string, ReturnType<typeof thinker>>();

export function think(question: Question) {
  const key = JSON.stringify(question.stakes);
  if (!thinkers.has(key)) thinkers.set(key, thinker());
  return thinkers.get(key)!(question);
}

export function freshTable(groupSizes: readonly number[]): Situation {
  return beforeMove(positionOf(groupSizes.map((left) => ({ left, known: 0 }))));
}

export const askHere: Ask = async (question) => think(question);

/** Plays as `perfect` does once the worker has answered. */
export function advisedMover(points: readonly number[]): Mover {
  return (view, luck) => {
    const knowledge = know(view, shownBefore(view));
    const [advice] = think({ stakes: { points, seats: view.points.length }, situations: [situationOf(knowledge)] });
    const cards: Plan = planByWorth(knowledge, advice!.worths);
    if (!cards) return TAKE;
    return view.phase === 'choose' ? RISK : cards[Math.floor(luck(view.shown.length) * cards.length)]!;
  };
}

/** Forgets nothing, turns known twins when it can and new cards otherwise, and never risks an unseen card. */
export function playPlainly(view: MemoryView): Action {
  const { groups, group, unknown } = know(view, view.shown);
  if (view.phase === 'choose') return group!.cards.length ? RISK : TAKE;
  return (group ?? groups.find(({ cards }) => cards.length > 1))?.cards[0] ?? unknown[0]!;
}

export function recorded(rules: MemoryRules, setup: Setup, movers: Mover[]): { table: Table; steps: Step[] } {
  const steps: Step[] = [];
  return { table: playOut(rules, setup, movers, (_, step) => steps.push(step)), steps };
}

/** The choice that `perfect` makes in a situation, ties and all. */
function perfectOption(stakes: Stakes, situation: Situation): Option {
  const { worths } = think({ stakes, situations: [situation] })[0]!;
  const matches = kindsIn(situation.position).filter(({ known }) => known > 1);
  const natural: Option[] = ['twin', 'take', ...matches.map(startWith), 'unseen', 'decoy', ...optionsIn(situation)];
  return natural.find((option) => worths[option]! > bestWorth(worths) - 1e-9)!;
}

/** The exact mean lead of one `perfect` among plain players, over every deal and every place in the order of play. */
export function leadOverPlainPlay(stakes: Stakes, groupSizes: readonly number[]): number {
  const { points, seats } = stakes;
  const leads = range(seats).map(() => new Map<number, number>());

  /** `wait` is how many turns pass before perfect's. */
  function leadFrom(situation: Situation, wait: number): number {
    const { position, open } = situation;
    if (isOver(position)) return 0;
    if (!open && leads[wait]!.has(position)) return leads[wait]!.get(position)!;
    let lead = 0;
    const option = wait ? plainOption(situation) : perfectOption(stakes, situation);
    for (const { chance, taken, passes, next } of outcomesOf(situation, option)) {
      lead +=
        chance * (points[taken]! * shareOf(stakes, !wait) + leadFrom(next, (wait + seats - Number(passes)) % seats));
    }
    if (!open) leads[wait]!.set(position, lead);
    return lead;
  }

  return mean(range(seats).map((wait) => leadFrom(freshTable(groupSizes), wait)))!;
}
