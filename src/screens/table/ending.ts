import { t } from '@lingui/core/macro';
import type { Score } from '../../games/game.ts';
import type { Company, Game, Kit, Seat } from '../../games/kit.ts';
import { listText } from '../../language/format.ts';
import type { Session } from '../../session/session.ts';
import type { Marks, Save } from '../../storage/formats.ts';
import { boardOf, compareOnBoard } from '../../storage/index-keys.ts';
import { challenger } from './rival.ts';

/** All that the parts of the end dialog are given. */
export interface Ending extends Company {
  game: Game;
  kit: Kit;
  session: Session;
  scores: Score[];
  showClock: boolean;
  showStars: boolean;
  /** False when the dialog comes back. */
  isFresh: boolean;
  onLook(): void;
  onPlayAgain(): void;
  onNewGame(): void;
}

export interface Finisher {
  who: Seat;
  score: Score;
  /** Absent for the friend who sent a challenge. */
  seat?: number;
  /** How that friend's game was played. */
  marks?: Marks;
}

/** Where luck picks the winner, they need not lead the board. */
const winnersFirst = (one: Finisher, other: Finisher): number => Number(other.score.won) - Number(one.score.won);

/** Everybody, the best first. A challenge is won by whoever would stand higher on its board. */
export function finishersOf(save: Save, seats: Seat[], scores: Score[]): Finisher[] {
  const compare = (one: Finisher, other: Finisher): number => compareOnBoard(boardOf(save), one.score, other.score);
  const seated: Finisher[] = seats.map((who, seat) => ({ who, score: scores[seat]!, seat }));
  if (save.purpose?.kind !== 'challenge') return seated.sort(compare).sort(winnersFirst);
  const both = [...seated, { who: challenger(save.purpose), score: save.purpose.score, marks: save.purpose }].sort(
    compare,
  );
  return both.map((one) => ({ ...one, score: { ...one.score, won: compare(one, both[0]!) === 0 } }));
}

export function titleFor(finishers: Finisher[], isTeam: boolean, isBest: boolean): string {
  const winners = finishers.filter(({ score }) => score.won);
  const names = listText(winners.map(({ who }) => who.name));
  if (finishers.length === 1 || isTeam)
    return isBest ? t`A new best, ${{ name: names }}!` : t`Well done, ${{ name: names }}!`;
  if (winners.length > 1) return t`${names} share the win!`;
  const [{ who, seat }] = winners as [Finisher];
  const { name } = who;
  return who.bot || seat === undefined ? t`${name} wins. Good game!` : t`${name} wins. Well done!`;
}
