import { currentPlayer } from '../../storage/players.ts';
import { players } from '../../storage/shelves.ts';

/** The id of the player whom a link names, or else of the current one. Before the first game it is empty. */
export function playerAsked(query: URLSearchParams): string {
  return (players.get(query.get('player')) ?? currentPlayer())?.id ?? '';
}
