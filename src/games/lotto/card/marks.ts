/** A phone's card: its number, and the groups marked on it. */
export interface Marks {
  number: number;
  marked: readonly number[];
}

/** As it is stored. `game` names the cards and the game that they are marked for. */
export const writeMarks = (game: string, { number, marked }: Marks): string => [game, number, ...marked].join(' ');

/** Marks of another game are not these. */
export function readMarks(game: string, text = ''): Marks | undefined {
  const [whose, number, ...marked] = text.split(' ');
  return whose === game && Number(number) ? { number: Number(number), marked: marked.map(Number) } : undefined;
}

export function toggled({ number, marked }: Marks, group: number): Marks {
  return { number, marked: marked.includes(group) ? marked.filter((one) => one !== group) : [...marked, group] };
}
