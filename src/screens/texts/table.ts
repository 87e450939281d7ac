import { counter } from '../../language/language.ts';
import { texts } from '../../language/texts.ts';
import { translations } from './translations.ts';

const count = counter('en');

const ENDINGS = ['th', 'st', 'nd', 'rd'];
const ordinal = (place: number): string =>
  `${place}${/1\d$/.test(String(place)) ? 'th' : (ENDINGS[place % 10] ?? 'th')}`;

const english = {
  help: 'Help',
  mute: 'Mute',
  restart: 'Restart',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restartTitle: 'Deal again?',
  restartLoses: 'This game ends without a result.',
  startOver: 'Start over',
  keepPlaying: 'Keep playing',
  keys: 'Keys',
  pauseKey: 'Pause or resume',
  helpKey: 'This list',
  elsewhere: 'This game is open in another window.',
  takeOver: 'Take over here',
  begins: (name: string) => `${name} starts.`,

  wellDone: (name: string) => `Well done, ${name}!`,
  newBest: (name: string) => `A new best, ${name}!`,
  wins: (name: string) => `${name} wins. Well done!`,
  botWins: (name: string) => `${name} wins. Good game!`,
  shareTheWin: (names: string) => `${names} share the win!`,
  playAgain: 'Play again',
  review: 'Review',
  place: (place: number, of: number) => `${ordinal(place)} of ${of} on the board`,
  firstOnBoard: '1st place: the first result on this board',
  practice: 'Practice: this deal was seen before',
  helped: 'With help, so not ranked',
  gains: {
    time: (seconds: string) => `Best time, ${seconds} quicker`,
    claimTime: (seconds: string) => `Best time to claim, ${seconds} quicker`,
    moves: (moves: number) => `Fewest moves, ${moves} fewer than before`,
    points: (points: number) => `Most points, ${points} more than before`,
  },

  labels: { time: 'time', moves: 'moves', points: 'points', claimTime: 'to claim', stars: 'stars', recall: 'Recall' },
  moves: (moves: number) => count(moves, 'move', 'moves'),
  points: (points: number) => count(points, 'point', 'points'),
  toClaim: (seconds: string) => `${seconds} to claim`,
  won: 'won',

  shareDeal: 'Share this deal',
  shareHow: 'Anyone who opens the link, or types the code into the set-up, gets the same deal.',
  shareWords: (game: string, size: string, code: string) => `Try my deal in Card Den: ${game}, ${size}, code ${code}`,
  code: 'Code',
  link: 'Link',
  copyLink: 'Copy link',
  copied: 'Copied.',
  notCopied: 'Copying is not allowed here. The link is selected, to copy by hand.',
  send: 'Send',
};

export type TableTexts = typeof english;
export const t = texts('table', english, translations);
