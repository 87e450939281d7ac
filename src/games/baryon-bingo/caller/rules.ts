import { type Due, PAUSE, type Rules, type Step } from '../../game.ts';
import { type Bag, draw, fullBag, seedOf, setAside } from '../bag.ts';
import { CALL, callTimeOf, CLOSE, GAP, NEXT } from '../paces.ts';
import { type Quark, QUARKS } from '../quarks.ts';

/** Calls stop while a claimed baryon is checked. Both actions are stored in saves. */
export const CHECK = 'check';
export const CARRY_ON = 'carry-on';

export interface Caller {
  pace: string;
  bag: Bag;
  /** Every call so far. In the `call` phase, the last one is open. */
  called: readonly Quark[];
  phase: 'gap' | 'call' | 'check';
  since: number;
  firstCallAt: number | null;
}

export type CallerView = Omit<Caller, 'bag'>;

function due({ pace, phase, since }: Caller): Due | null {
  if (phase === 'gap') return { at: since + GAP, action: CALL };
  const callTime = callTimeOf(pace);
  return phase === 'call' && callTime !== null ? { at: since + callTime, action: CLOSE } : null;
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
  const { phase, pace } = caller;
  const gap: Caller = { ...caller, phase: 'gap', since: at };
  if (action === PAUSE) return caller;
  if (action === CHECK) return phase === 'check' ? null : { ...caller, phase: 'check', since: at };
  if (action === CARRY_ON) return phase === 'check' ? gap : null;
  if (action === NEXT) return phase === 'call' && callTimeOf(pace) === null ? gap : null;
  const next = due(caller);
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
    firstCallAt: null,
  }),
  play,
  view: ({ bag, ...shown }) => shown,
  actions: () => [NEXT, CHECK, CARRY_ON],
  due,
  bot: () => null,
  fit: () => undefined,
  isUnderWay: () => true,
  elapsed: ({ firstCallAt }, now) => now - (firstCallAt ?? now),
  progress: ({ bag }) => [bag.aside.length, QUARKS.length],
  outcome: () => null,
};
