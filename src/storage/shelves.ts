import {
  type Deck,
  deckFormat,
  type Note,
  noteFormat,
  type Play,
  type Player,
  playerFormat,
  type Save,
  saveFormat,
  type Setting,
  settingFormat,
} from './formats.ts';
import { Shelf } from './shelf.ts';

/** Each game keeps one save for each set of players: this is its name. */
export function slotOf({
  game,
  players,
  setup,
}: Pick<Play, 'game' | 'players'> & { setup: Pick<Play['setup'], 'seats'> }): string {
  const names = setup.seats.map(({ bot }, seat) => bot?.level ?? players[seat]);
  return `${game}/${names.sort().join('+')}`;
}

const byId = ({ id }: { id: string }): string => id;

export const players = new Shelf<Player>('player/', playerFormat, byId);
export const saves = new Shelf<Save>('save/', saveFormat, slotOf);
export const settings = new Shelf<Setting>('setting/', settingFormat, byId);
export const decks = new Shelf<Deck>('deck/', deckFormat, byId);
export const notes = new Shelf<Note>('note/', noteFormat, byId);

export async function loadShelves(): Promise<void> {
  await Promise.all([players, saves, settings, decks, notes].map((shelf) => shelf.load()));
}
