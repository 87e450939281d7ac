/** What a set-up shows at first, so that it has 25 controls at most however much is stored. */

const DECKS = 3;
/** For the seats, and the faces that could join them. */
const SEATING_CONTROLS = 7;

/** The chosen deck, the first built-in one for those who cannot read, and the latest others, in the order of `all`. */
export function fewDecks(all: readonly string[], chosen: string, recent: readonly string[]): string[] {
  const wanted = [...new Set([chosen, all[0], ...recent, ...all])].filter((id) => all.includes(id!)).slice(0, DECKS);
  return all.filter((id) => wanted.includes(id));
}

/** How many people and bots are offered. Nothing if there is room for all. */
export function fewJoiners(seats: number, people: number, bots: number): { people: number; bots: number } | undefined {
  // With company, each seat also has the choice of who starts.
  const room = Math.max(0, SEATING_CONTROLS - (seats > 1 ? 2 * seats : seats));
  if (people + bots <= room) return undefined;
  const forPeople = Math.min(people, Math.max(Math.ceil(room / 2), room - bots));
  return { people: forPeople, bots: room - forPeople };
}
