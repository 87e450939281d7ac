import { digest } from '../games/random.ts';
import type { Play, Purpose } from './formats.ts';

/** What a game is for, and all that follows from that. */

/** As much of a game as is settled before it is dealt. */
export type Task = Pick<Play, 'purpose' | 'deck'> & { setup: Pick<Play['setup'], 'size' | 'deal'> };

export interface PurposeRules {
  /** What Restart deals. */
  restart: 'afresh' | 'same';
  /** What Play again deals. An `ordinary` game is a fresh one with no purpose. */
  playAgain: 'afresh' | 'same' | 'ordinary';
  /** Played from its first card: it can be ranked, earn rewards, teach the Match bot and be sent as a challenge. */
  isWhole: boolean;
  /** Whom it is measured against while it runs and at its end. */
  rival?: 'ownBest' | 'friend';
  /** Whether its ending leads with Hand in. */
  handsIn?: boolean;
}

const PURPOSES: Record<Purpose['kind'] | 'ordinary' | 'daily', PurposeRules> = {
  ordinary: { restart: 'afresh', playAgain: 'afresh', isWhole: true, rival: 'ownBest' },
  daily: { restart: 'same', playAgain: 'ordinary', isWhole: true, rival: 'ownBest' },
  /** Format 2's Study, which was a game of open cards. */
  study: { restart: 'afresh', playAgain: 'ordinary', isWhole: true },
  sent: { restart: 'same', playAgain: 'same', isWhole: true, handsIn: true },
  challenge: { restart: 'same', playAgain: 'ordinary', isWhole: true, rival: 'friend' },
  moment: { restart: 'same', playAgain: 'ordinary', isWhole: false },
};

/** A deal of the day has its date for a code, and no code that is dealt afresh looks like one. */
export const isDailyDeal = (deal: string): boolean => /^\d{8}$/.test(deal);

const kindOf = ({ purpose, setup }: Task): keyof typeof PURPOSES =>
  purpose?.kind ?? (isDailyDeal(setup.deal) ? 'daily' : 'ordinary');

export const purposeOf = (task: Task): PurposeRules => PURPOSES[kindOf(task)];

/** Whether it has a save of its own, and so ends no other game. */
export const isTask = (task: Task): boolean => kindOf(task) !== 'ordinary';

const tagOf = (name = ''): string => digest(name.toLowerCase()).toString(36);

/** What tells two tasks of one kind apart. */
function marksOf({ purpose, deck, setup: { size, deal } }: Task): unknown[] {
  if (!purpose) return [size, deal];
  if (purpose.kind === 'study') return [deck?.id];
  if (purpose.kind === 'sent') return [purpose.lesson, tagOf(purpose.name)];
  return [size, deal, purpose.kind === 'moment' ? purpose.from : tagOf(purpose.name)];
}

export type Seated = Task & Pick<Play, 'game' | 'players'> & { setup: Pick<Play['setup'], 'seats'> };

/** A save's name. Each game keeps one for each set of players, and one more for each task, which so ends no other. */
export function slotOf(play: Seated): string {
  const names = play.setup.seats.map(({ bot }, seat) => bot?.level ?? play.players[seat]);
  return `${play.game}/${names.sort().join('+')}${isTask(play) ? `@${[kindOf(play), ...marksOf(play)].join('/')}` : ''}`;
}
