import type { Luck, Setup, Step } from '../../game.ts';
import { bot } from '../bot.ts';
import { canClaim, type FalseCall } from '../hand.ts';
import type { Quark } from '../quarks.ts';
import { BARY, deal, play, type Table } from '../table.ts';

/** What one seat made of a call. `missed` and `false-call` are its mistakes. */
export type Answer = { seat: number } & (
  | { was: 'first'; /** Null after a pause, which hides the true time. */ after: number | null }
  | { was: 'beaten'; /** Null if it did not press. */ by: number | null }
  | { was: 'missed' }
  | { was: 'false-call'; falseCall: FalseCall }
);

export interface ReviewedCall {
  quark: Quark;
  /** One for each seat that could use the quark or shouted for it, in the order of events. */
  answers: Answer[];
}

function seatsThatCanUse({ hands, call }: Table): number[] {
  return hands.flatMap((hand, seat) => (canClaim(hand, call!.quark) ? [seat] : []));
}

/** A bot's press is fixed when the call is made, so it is known even if a claim came first. */
function botsPress(table: Table, seat: number, luck: Luck): number | undefined {
  const self = table.setup.seats[seat]!.bot;
  const at = self && bot(table, seat, self, (key) => luck(`${seat}/${key}`))?.at;
  return at !== undefined && at < (table.call!.closesAt ?? Infinity) ? at : undefined;
}

function answersToClaim(before: Table, claimer: number, at: number, luck: Luck): Answer[] {
  const rivals = seatsThatCanUse(before).filter((seat) => seat !== claimer);
  return [
    { seat: claimer, was: 'first', after: before.call!.wasPaused ? null : at - before.since },
    ...rivals.map((seat): Answer => {
      const press = botsPress(before, seat, luck);
      return { seat, was: 'beaten', by: press === undefined ? null : Math.max(0, press - at) };
    }),
  ];
}

/** Every call of a game whose steps the rules allow. `luck` is what its bots played with. */
export function reviewCalls(setup: Setup, steps: readonly Step[], luck: Luck): ReviewedCall[] {
  const calls: ReviewedCall[] = [];
  let table = deal(setup);
  for (const step of steps) {
    const [before, { at, by, action }] = [table, step];
    table = play(before, step)!;
    if (table.calls > before.calls) calls.push({ quark: table.call!.quark, answers: [] });
    const answers = calls.at(-1)?.answers ?? [];
    if (by === 'table') {
      if (before.call && !table.call) for (const seat of seatsThatCanUse(before)) answers.push({ seat, was: 'missed' });
    } else if (action === BARY && !before.call) {
      const rival = answers.find(({ seat }) => seat === by);
      if (rival?.was === 'beaten') rival.by = at - before.since;
    } else if (action === BARY) {
      const { falseCall } = table.hands[by]!;
      if (falseCall) answers.push({ seat: by, was: 'false-call', falseCall });
      else answers.push(...answersToClaim(before, by, at, luck));
    }
  }
  return calls;
}

export function isMistake({ was }: Answer): boolean {
  return was === 'missed' || was === 'false-call';
}
