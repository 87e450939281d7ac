import type { Level } from '../../games/game.ts';
import { counter } from '../../language/language.ts';
import { texts } from '../../language/texts.ts';
import type { COLOURS } from '../../ui/Avatar.tsx';
import { translations } from './translations.ts';

const count = counter('en');

const english = {
  bots: { easy: 'Easy', medium: 'Medium', hard: 'Hard', match: 'Match', perfect: 'Perfect' } satisfies Record<
    Level,
    string
  >,
  bot: (level: string) => `${level} bot`,
  someone: 'Someone',
  whoIsHere: 'Who is here?',
  addSomeone: 'Add someone',
  change: (name: string) => `Change ${name}`,
  progressOf: (name: string) => `Progress of ${name}`,
  name: 'Name',
  nameEmpty: 'A name needs at least one character.',
  nameTooLong: (most: number) => `That name is too long: ${most} characters is the most.`,
  picture: 'Picture',
  colour: 'Colour',
  colours: {
    orange: 'orange',
    green: 'green',
    blue: 'blue',
    purple: 'purple',
    pink: 'pink',
    yellow: 'yellow',
    teal: 'teal',
    red: 'red',
    grey: 'grey',
  } satisfies Record<keyof typeof COLOURS, string>,
  hold: 'A miss stays face up for',
  untilTap: 'Until a tap',
  showClock: 'Show the clock',
  showStars: 'Show the stars',
  help: 'Help',
  helpHint: 'A twin that was seen wiggles; in Bingo, a glow and a head start. Helped games are not ranked.',
  save: 'Save',
  remove: 'Remove',
  keep: 'Keep',
  removeTitle: (name: string) => `Remove ${name}?`,
  whatGoes: (results: number, games: number) =>
    `Their ${count(results, 'result', 'results')} and ${count(games, 'game', 'games')} in progress go too. Everyone else keeps their results.`,
};

export type PeopleTexts = typeof english;
export const t = texts('people', english, translations);
