import { range } from '../../lists.ts';
import { shuffled } from '../../random.ts';

/** Each seat holds a secret number. In turn, ask another seat whether theirs is 7, say. A right guess wins. */

const NUMBERS = range(9);

export const rules = {
  deal: ({ deal, seats, first }) => ({
    secrets: shuffled(NUMBERS, deal),
    asks: seats.map(() => 0),
    turn: first,
    since: 0,
    isOver: false,
  }),
  play(state, { at, by, action }) {
    const [, seat, number] = /^ask-(\d)-(\d)$/.exec(String(action))?.map(Number) ?? [];
    if (state.isOver || by !== state.turn || seat === by || !(seat < state.asks.length)) return null;
    const isOver = state.secrets[seat] === number;
    const turn = isOver ? by : (by + 1) % state.asks.length;
    return { ...state, asks: state.asks.with(by, state.asks[by] + 1), turn, since: at, isOver };
  },
  view: ({ secrets, ...shown }) => shown,
  actions: ({ asks }) => range(asks.length).flatMap((seat) => NUMBERS.map((number) => `ask-${seat}-${number}`)),
  due: () => null,
  bot: ({ turn, since, asks, isOver }, seat) =>
    isOver || turn !== seat ? null : { at: since + 1000, action: `ask-${seat ? 0 : 1}-${asks[seat] % NUMBERS.length}` },
  fit: () => undefined,
  isUnderWay: () => true,
  elapsed: (_, now) => now,
  progress: ({ isOver }) => [Number(isOver), 1],
  outcome: ({ isOver, asks, turn, since }) =>
    isOver ? asks.map((count, seat) => ({ won: seat === turn, stars: 3, time: since, asks: count })) : null,
};
