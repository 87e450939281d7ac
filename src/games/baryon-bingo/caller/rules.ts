import { type Due, PAUSE, type Rules, type Step } from '../../game.ts';
import { type Bag, draw, fullBag, seedOf, setAside } from '../bag.ts';
import { AGAIN, CALL, callTimeOf, CLOSE, GAP, NEXT } from '../../calling/paces.ts';
import { type Quark, QUARKS } from '../quarks.ts';

/** What the calls stop for: a claimed baryon, the physics, or the code for cards on phones. Each is a stored action. */
const BREAKS = ['check', 'lesson', 'cards'] as const;
export type Break = (typeof BREAKS)[number];
/** Ends a break, and goes on to a new call. `AGAIN` goes back to the one that was open. */
export const CARRY_ON = 'carry-on';

export interface Caller {
  pace: string;
  bag: Bag;
  /** Every call so far. In the `call` phase, the last one is open. */
  called: readonly Quark[];
  phase: 'gap' | 'call' | Break;
  since: number;
  /** When a pause or a break cut into the last call, until that is made again or closed. */
  brokenOffAt: number | null;
  firstCallAt: number | null;
}

export type CallerView = Omit<Caller, 'bag'>;

export function isBreak(word: unknown): word is Break {
  return BREAKS.includes(word as Break);
}

function onSchedule({ pace, phase, since }: Caller): Due | null {
  if (phase === 'gap') return { at: since + GAP, action: CALL };
  const callTime = callTimeOf(pace);
  return phase === 'call' && callTime !== null ? { at: since + callTime, action: CLOSE } : null;
}

function due(caller: Caller): Due | null {
  const { phase, brokenOffAt } = caller;
  return phase === 'call' && brokenOffAt !== null ? { at: brokenOffAt, action: AGAIN } : onSchedule(caller);
}

/** The caller cannot know who took a quark, so each goes aside, and all 72 come round again. */
function openCall(caller: Caller, at: number): Caller {
  const [quark, bag] = draw(caller.bag);
  return {
    ...caller,
    bag: setAside(bag, quark),
    called: [...caller.called, quark],
    phase: 'call',
    since: at,
    firstCallAt: caller.firstCallAt ?? at,
  };
}

function play(caller: Caller, { at, by, action }: Step): Caller | null {
  if (by !== 'table') return null;
  const { phase, brokenOffAt } = caller;
  const gap: Caller = { ...caller, phase: 'gap', since: at, brokenOffAt: null };
  const interrupted = phase === 'call' ? { ...caller, brokenOffAt: at } : caller;
  if (action === PAUSE) return interrupted;
  if (isBreak(action)) return isBreak(phase) ? null : { ...interrupted, phase: action };
  if (action === AGAIN) return brokenOffAt === null ? null : { ...gap, phase: 'call' };
  if (action === CARRY_ON) return isBreak(phase) ? gap : null;
  if (action === NEXT) return phase === 'call' ? gap : null;
  const next = onSchedule(caller);
  if (next?.action !== action || at < next.at) return null;
  return action === CALL ? openCall(caller, at) : gap;
}

export const rules: Rules<Caller, CallerView> = {
  deal: (setup) => ({
    pace: setup.size,
    bag: fullBag(seedOf(setup)),
    called: [],
    phase: 'gap',
    since: 0,
    brokenOffAt: null,
    firstCallAt: null,
  }),
  play,
  view: ({ bag, ...shown }) => shown,
  actions: () => [NEXT, ...BREAKS, CARRY_ON, AGAIN],
  due,
  bot: () => null,
  fit: () => undefined,
  isUnderWay: () => true,
  elapsed: ({ firstCallAt }, now) => now - (firstCallAt ?? now),
  progress: ({ bag }) => [bag.aside.length, QUARKS.length],
  outcome: () => null,
};
