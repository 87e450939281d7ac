import { selectOrdinal, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import { kindOf } from '../../games/measures.ts';
import type { Standing } from '../../storage/boards.ts';
import type { Save } from '../../storage/formats.ts';

interface StandingProps {
  game: Game;
  save: Save;
  seat: number;
  standing?: Standing;
  showClock: boolean;
}

export function gainTexts(game: Game, standing: Standing | undefined, showClock: boolean): string[] {
  return (standing?.gains ?? []).flatMap(([measure, gain]) => {
    const { texts, isTime } = kindOf(game, measure);
    return texts && (showClock || !isTime) ? texts.gain(gain) : [];
  });
}

function placeText(standing: Standing | undefined): string {
  // Until it has been read, a space keeps the line's room.
  if (!standing?.place) return '\u00a0';
  const { place, of } = standing;
  return of > 1
    ? t`${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} of ${of} on the board`
    : t`1st place: the first result on this board`;
}

/** A person's place on the board, and the bests that they have just set. */
export function StandingLine({ game, save, seat, standing, showClock }: StandingProps): VNode {
  const unranked = save.setup.seats[seat]!.helped
    ? t`With help, so not ranked`
    : save.practice[seat] && t`Practice: this deal was seen before`;
  return (
    <p class="standing">
      <span>{unranked || placeText(standing)}</span>
      {gainTexts(game, standing, showClock).map((words) => (
        <b>{words}</b>
      ))}
    </p>
  );
}
