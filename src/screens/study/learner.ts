import { players } from '../../storage/shelves.ts';
import { fillSeats, welcome } from '../set-up/first-choices.ts';

/** The id of the player who is named, or else of the current one. On a new device that makes the first. */
export function learnerOf(id: string | null | undefined): string {
  const named = players.get(id);
  const people = fillSeats(1, named && [named]);
  welcome(people);
  return people[0]!.id;
}
