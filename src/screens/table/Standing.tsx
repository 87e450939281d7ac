import type { VNode } from 'preact';
import { secondsText } from '../../language/format.ts';
import type { Standing } from '../../storage/boards.ts';
import type { Save } from '../../storage/formats.ts';
import { t } from '../texts/table.ts';

interface StandingProps {
  save: Save;
  seat: number;
  standing?: Standing;
  showClock: boolean;
}

export function gainTexts(standing: Standing | undefined, showClock: boolean): string[] {
  return (standing?.gains ?? []).flatMap(([measure, gain]) => {
    if (measure === 'moves' || measure === 'points') return t.gains[measure](gain);
    return showClock && (measure === 'time' || measure === 'claimTime') ? t.gains[measure](secondsText(gain)) : [];
  });
}

function placeText(standing: Standing | undefined): string {
  // Until it has been read, a space keeps the line's room.
  if (!standing?.place) return '\u00a0';
  return standing.of > 1 ? t.place(standing.place, standing.of) : t.firstOnBoard;
}

/** A person's place on the board, and the bests that they have just set. */
export function StandingLine({ save, seat, standing, showClock }: StandingProps): VNode {
  const unranked = save.setup.seats[seat]!.helped ? t.helped : save.practice[seat] && t.practice;
  return (
    <p class="standing">
      <span>{unranked || placeText(standing)}</span>
      {gainTexts(standing, showClock).map((words) => (
        <b>{words}</b>
      ))}
    </p>
  );
}
