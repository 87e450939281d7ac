import { AGAIN, NEXT } from '../../calling/paces.ts';
import { type Due, PAUSE, type Rules, type Step } from '../../game.ts';
import {
  type Calls,
  dealCalls,
  dueCall,
  hasMoreCalls,
  interrupted,
  madeAt,
  REPEAT,
  repeated,
  type Secret,
  sinceFirstCall,
  withNextCall,
} from '../calls.ts';
import { type Card, cardOf, type CardSet, MOST_CARDS } from '../cards.ts';
import { countFaces, leastFaces } from '../sizes.ts';

/** The caller's own actions. They are stored in saves. While a claim is being checked, a number names its card. */
export const BACK = 'back';
export const ANSWER = 'answer';
export const CARRY_ON = 'carry-on';
/** Carries on, and from now on only a full card wins. */
export const FOR_FULL = 'for-full';

/** What the calls stop for: a claim, or the code for cards on phones. */
const BREAKS = ['check', 'cards'] as const;
export type Break = (typeof BREAKS)[number];

export interface CallerView extends Calls {
  /** How many calls back the one on show is. */
  stepsBack: number;
  isAnswered: boolean;
  break: Break | null;
  checked: { number: number; card: Card } | null;
}

export type Caller = CallerView & Secret & { set: CardSet };

export const shownCall = ({ called, stepsBack }: CallerView): number | undefined => called.at(-1 - stepsBack);

/** Going back holds the calls, whatever the pace. */
function due(caller: Caller): Due | null {
  return caller.break || (caller.stepsBack && caller.brokenOffAt === null) ? null : dueCall(caller);
}

function show(caller: Caller, stepsBack: number, at: number): Caller {
  return madeAt({ ...caller, stepsBack, isAnswered: false }, at);
}

function playInBreak(caller: Caller, { at, action }: Step): Caller | null {
  const resumed = madeAt({ ...caller, break: null, checked: null }, at);
  if (action === CARRY_ON) return resumed;
  if (caller.break !== 'check') return null;
  if (action === FOR_FULL) return { ...resumed, win: 'full' };
  const isCard = typeof action === 'number' && Number.isInteger(action) && action >= 1 && action <= MOST_CARDS;
  return isCard ? { ...caller, checked: { number: action, card: cardOf(caller.set, action) } } : null;
}

function play(caller: Caller, step: Step): Caller | null {
  const { at, by, action } = step;
  const { stepsBack, called } = caller;
  if (by !== 'table') return null;
  if (action === PAUSE) return interrupted(caller, at);
  if (caller.break) return playInBreak(caller, step);
  const stop = BREAKS.find((one) => one === action);
  if (stop) return { ...interrupted(caller, at), break: stop };
  if (action === REPEAT) return repeated(caller);
  if (action === ANSWER) return called.length && !caller.isAnswered ? { ...caller, isAnswered: true } : null;
  if (action === BACK) return stepsBack + 1 < called.length ? show(caller, stepsBack + 1, at) : null;
  if (action === NEXT && stepsBack) return show(caller, stepsBack - 1, at);
  const next = due(caller);
  const isDue = next?.action === action && at >= next.at;
  if (isDue && action === AGAIN) return madeAt(caller, at);
  return isDue || (action === NEXT && hasMoreCalls(caller)) ? show(withNextCall(caller, at), 0, at) : null;
}

export const rules: Rules<Caller, CallerView> = {
  deal: (setup) => ({
    ...dealCalls(setup),
    set: { size: setup.size, deal: setup.deal, groups: setup.groups },
    stepsBack: 0,
    isAnswered: false,
    break: null,
    checked: null,
  }),
  play,
  view: ({ order, set, ...shown }) => shown,
  actions: () => [NEXT, BACK, REPEAT, ANSWER, ...BREAKS, CARRY_ON, FOR_FULL, 1, 2],
  due,
  bot: () => null,
  countFaces,
  leastFaces,
  fit: () => undefined,
  isUnderWay: () => true,
  elapsed: sinceFirstCall,
  progress: ({ called, poolSize }) => [called.length, poolSize],
  outcome: () => null,
};
