import type { Luck, Rules, SeatSetup, Step } from './game.ts';

/** The earliest step that the table or a bot will take unless a person acts first. */
export function nextStep<State, View>(
  rules: Rules<State, View>,
  state: State,
  seats: readonly SeatSetup[],
  luck: Luck,
): Step | null {
  const due = rules.due(state);
  let next: Step | null = due && { ...due, by: 'table' };
  let view: View | undefined;
  for (const [seat, { bot }] of seats.entries()) {
    if (!bot) continue;
    view ??= rules.view(state);
    const move = rules.bot(view, seat, bot, (key) => luck(`${seat}/${key}`));
    if (move && (!next || move.at < next.at)) next = { ...move, by: seat };
  }
  return next;
}
