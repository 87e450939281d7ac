import { selectOrdinal, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game } from '../../games/kit.ts';
import { kindOf } from '../../games/measures.ts';
import type { Standing } from '../../storage/boards.ts';
import { purposeOf } from '../../storage/purposes.ts';
import type { Ending } from './ending.ts';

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

function unrankedText({ session: { save }, scores }: Ending, seat: number): string | undefined {
  if (save.setup.seats[seat]!.helped)
    return scores[seat]!.won ? t`With hints, and a win all the same` : t`With hints, so not ranked`;
  return save.practice[seat] ? t`Practice: this deal was seen before` : undefined;
}

/** The bests that a person has just set and, alone, their place. Beside others it would read as a place in this game. */
export function StandingLine({ seat, standing, ...ending }: Ending & { seat: number; standing?: Standing }): VNode {
  const { game, session, seats, showClock, showStars } = ending;
  const hasPlace =
    seats.length === 1 &&
    (showClock || showStars) &&
    !!session.save.result &&
    purposeOf(session.save).rival !== 'friend';
  const note = unrankedText(ending, seat) ?? (hasPlace && placeText(standing));
  return (
    <p class="standing">
      {note && <span>{note}</span>}
      {gainTexts(game, standing, showClock).map((words) => (
        <b>{words}</b>
      ))}
    </p>
  );
}
