import type { Score, Step } from '../games/game.ts';
import { gameById } from '../games/index.ts';
import { BadSteps, readSteps, replay, writeSteps } from '../games/steps.ts';
import type { HandIn } from '../storage/class-formats.ts';
import type { Player } from '../storage/formats.ts';
import { now } from '../storage/stamps.ts';
import { VERSION } from '../storage/version.ts';
import type { ResultEnvelope } from './envelope.ts';
import { cardsDigest, lessonId, setupOf } from './lessons.ts';
import { type Dealt, packGame, unpackGame } from './packing.ts';
import { Refusal } from './refusal.ts';
import type { Signed } from './signing.ts';

/**
 * Steps travel on a coarse clock, which halves a long game's code. The guard against a double tap is the one wait that
 * a replay insists on, and this must divide it.
 */
const TICK = 400;
/** Five times what tapping at random takes on the largest table. */
const MOST_STEPS = 5000;

export function packResult(
  { first: play, pupil, name, marks }: Signed,
  { picture, colour }: Pick<Player, 'picture' | 'colour'>,
): ResultEnvelope {
  const steps = readSteps(play.steps);
  return {
    kind: 'result',
    game: packGame({ ...play.setup, game: play.game }),
    deck: [play.deck!.id, play.deck!.name],
    cards: cardsDigest(play),
    ...{ id: pupil, name, picture, colour, ...marks },
    named: now(),
    at: play.finishedAt,
    time: steps.at(-1)!.at,
    steps: writeSteps(steps.map((step) => ({ ...step, at: Math.floor(step.at / TICK) }))),
  };
}

export interface HandedIn {
  dealt: Dealt;
  deck: { id: string; name: string };
  pupil: HandIn;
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
  const { deck, cards, id, name, picture, colour, helped, seen, restarted, at, named = 0 } = envelope;
  const dealt = unpackGame(envelope.game);
  const { steps, score } = await judge(dealt, envelope.steps, envelope.time);
  if (!score) throw new Refusal('againstRules');
  const played = { steps: writeSteps(steps), score, finishedAt: at, helped, seen, restarted, cards };
  const pupil: HandIn = {
    version: VERSION,
    changedAt: named,
    lesson: lessonId(dealt),
    id,
    name,
    picture,
    colour,
    ...played,
  };
  return { dealt, deck: { id: deck[0], name: deck[1] }, pupil };
}
