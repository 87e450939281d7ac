import { bringForward, latestPlayers } from '../storage/players.ts';
import { players } from '../storage/shelves.ts';
import { newPlayer, type Person } from './new-player.ts';

/** Fills up with the latest players, then with new ones, who are stored only if the game is played. */
export function fillSeats(count: number, seated: Person[] = []): Person[] {
  const everybody = [...new Set([...seated, ...latestPlayers()])];
  while (everybody.length < count) everybody.push(newPlayer(everybody));
  return everybody.slice(0, Math.max(count, seated.length));
}

/** Stores those who are new, and makes the first the current player. */
export function welcome(people: readonly Person[]): void {
  for (const person of people) if (!players.get(person.id)) void players.put(person);
  bringForward(people.map(({ id }) => id));
}

/** The id of the player who is named, or else of the current one. On a new device that makes the first. */
export function learnerOf(id: string | null | undefined): string {
  const named = players.get(id);
  const people = fillSeats(1, named && [named]);
  welcome(people);
  return people[0]!.id;
}
