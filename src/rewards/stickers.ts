import { games } from '../games/index.ts';
import type { Game } from '../games/kit.ts';
import { sum } from '../games/lists.ts';
import { DECKS } from '../pictures/decks.ts';
import { ladderOf } from './ladder.ts';
import { gameTally, type Tally } from './tally.ts';

type Counted = 'games' | 'wins' | 'withPeople' | 'inTeam' | 'withPhotos' | 'withWords' | 'flawless';
export type Feat = Counted | 'days' | 'dailies' | 'rungs' | 'gamesOf' | 'starsIn' | 'studyDays' | 'known';

export interface Sticker {
  /** The name of a built-in picture. */
  picture: string;
  feat: Feat;
  /** For the feats that belong to one game. */
  game?: Game;
  need: number;
  have: number;
}

export const isEarned = ({ have, need }: Sticker): boolean => have >= need;

type Series = [feat: Feat, have: number, needs: number[], game?: Game];

/** Counts only ever rise, and none is of days in a row: a missed day takes nothing away. */
function seriesOf(tally: Tally): Series[] {
  const counted = (feat: Counted, ...needs: number[]): Series => [feat, tally[feat], needs];
  const rungs = games.flatMap((game) => ladderOf(tally, game)).filter(({ isClimbed }) => isClimbed);
  // A sticker's place gives it its picture, so a further game's stickers come last.
  return [
    counted('games', 1, 5, 15, 30, 60, 100, 250),
    ['days', tally.days.length, [2, 7, 30]],
    ['dailies', sum(games.map(({ id }) => gameTally(tally, id).dailies.length)), [1, 7, 30]],
    counted('wins', 1, 10),
    ['rungs', rungs.length, [1, 3, 6, 12]],
    counted('flawless', 1, 10),
    counted('withPeople', 1, 10),
    counted('inTeam', 1),
    counted('withPhotos', 1),
    counted('withWords', 1, 10),
    ...games.flatMap((game): Series[] => [
      ['gamesOf', gameTally(tally, game.id).games, [1, 10], game],
      ['starsIn', gameTally(tally, game.id).mostStars, [5], game],
    ]),
  ];
}

const seriesOfStudy = ({ study }: Tally): Series[] => [
  ['studyDays', study?.days ?? 0, [1, 7, 30]],
  ['known', study?.mostKnown ?? 0, [10, 50, 250]],
];

const PICTURES = DECKS.animals.flatMap((animal, index) => [animal, DECKS.vehicles[index]!, DECKS.food[index]!]);

const stickersIn = (series: Series[], pictures: readonly string[]): Sticker[] =>
  series
    .flatMap(([feat, have, needs, game]) => needs.map((need) => ({ feat, game, have, need })))
    .map((sticker, index) => ({ ...sticker, picture: pictures[index % pictures.length]! }));

/** The album. A player who hides the stars has no stickers for them. */
export function stickersOf(tally: Tally, showStars: boolean): Sticker[] {
  // Study's take their pictures from the other end, which a further game leaves as they are.
  const all = [...stickersIn(seriesOf(tally), PICTURES), ...stickersIn(seriesOfStudy(tally), PICTURES.toReversed())];
  return all.filter(({ feat }) => showStars || feat !== 'starsIn');
}
