import type { Score, Step } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { BadSteps, readSteps, replay, writeSteps } from '../games/steps.ts';
import type { Play, Player, Result } from '../storage/formats.ts';
import { recentRows } from '../storage/history.ts';
import type { Pupil } from '../storage/sheets.ts';
import type { ResultEnvelope } from './envelope.ts';
import { cardsDigest, setupOf } from './lessons.ts';
import { type Dealt, packGame, unpackGame } from './packing.ts';
import { Refusal } from './refusal.ts';

/**
 * Steps travel on a coarse clock, which halves a long game's code. The guard against a double tap is the one wait that
 * a replay insists on, and this must divide it.
 */
const TICK = 400;
/** Five times what tapping at random takes on the largest table. */
const MOST_STEPS = 5000;

export type Finished = Play & Pick<Result, 'finishedAt'>;

const lessonOf = ({ purpose }: Play): string | false => purpose?.kind === 'sent' && purpose.lesson;

/** The player's first finished game of this one's lesson. */
export async function firstOfLesson(play: Play): Promise<Result | undefined> {
  const rows = await recentRows(play.players[0]!, play.game, Infinity);
  return rows.findLast(({ result }) => lessonOf(result) === lessonOf(play))?.result;
}

export function packResult(
  play: Finished,
  deck: { id: string; name: string },
  { id, name, picture, colour }: Pick<Player, 'id' | 'name' | 'picture' | 'colour'>,
): ResultEnvelope {
  const steps = readSteps(play.steps);
  return {
    kind: 'result',
    game: packGame({ ...play.setup, game: play.game }),
    deck: [deck.id, deck.name],
    cards: cardsDigest(play),
    ...{ id, name, picture, colour },
    helped: play.setup.seats[0]!.helped || undefined,
    at: play.finishedAt,
    time: steps.at(-1)!.at,
    steps: writeSteps(steps.map((step) => ({ ...step, at: Math.floor(step.at / TICK) }))),
  };
}

export interface HandedIn {
  dealt: Dealt;
  deck: { id: string; name: string };
  cards: string;
  pupil: Pupil;
}

async function judge(dealt: Dealt, ticked: string, time: number): Promise<{ steps: Step[]; score?: Score }> {
  const rules = await gameById(dealt.game)!.loadRules();
  try {
    const steps = readSteps(ticked).map((step) => ({ ...step, at: step.at * TICK }));
    if (steps.length > MOST_STEPS) throw new Refusal('tooBig');
    const last = steps.at(-1);
    if (!last || time < last.at || time >= last.at + TICK) return { steps };
    last.at = time;
    return { steps, score: rules.outcome(replay(rules, setupOf(dealt), steps))?.[0] };
  } catch (cause) {
    throw cause instanceof BadSteps ? new Refusal('againstRules') : cause;
  }
}

/** No score travels: it is what the rules make of the steps. */
export async function unpackResult(envelope: ResultEnvelope): Promise<HandedIn> {
  const { deck, cards, id, name, picture, colour, helped, at } = envelope;
  const dealt = unpackGame(envelope.game);
  const { steps, score } = await judge(dealt, envelope.steps, envelope.time);
  if (!score) throw new Refusal('againstRules');
  const played = { steps: writeSteps(steps), score, finishedAt: at, ...(helped && { helped }) };
  return { dealt, deck: { id: deck[0], name: deck[1] }, cards, pupil: { id, name, picture, colour, ...played } };
}
