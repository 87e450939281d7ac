import { plural, t } from '@lingui/core/macro';
import type { Goal } from '../../rewards/goal.ts';
import type { Sticker } from '../../rewards/stickers.ts';
import { botSeat } from '../people/company.ts';
import { linkTo } from '../route.ts';

function featText({ feat, need, game: own }: Sticker): string {
  const game = own?.name() ?? '';
  switch (feat) {
    case 'games':
      return plural(need, { one: 'Finish # game', other: 'Finish # games' });
    case 'gamesOf':
      return plural(need, { one: `Finish # game of ${game}`, other: `Finish # games of ${game}` });
    case 'starsIn':
      return t`Earn five stars in ${game}`;
    case 'days':
      return plural(need, { one: 'Play on # day', other: 'Play on # days' });
    case 'dailies':
      return plural(need, { one: 'Finish # deal of the day', other: 'Finish # deals of the day' });
    case 'wins':
      return plural(need, { one: 'Win # game with company', other: 'Win # games with company' });
    case 'rungs':
      return plural(need, { one: 'Climb # rung of the ladders', other: 'Climb # rungs of the ladders' });
    case 'flawless':
      return plural(need, { one: 'Forget nothing in # game', other: 'Forget nothing in # games' });
    case 'withPeople':
      return plural(need, { one: 'Play # game with somebody', other: 'Play # games with somebody' });
    case 'inTeam':
      return t`Play as a team`;
    case 'withPhotos':
      return t`Play with your own photos`;
    case 'studyDays':
      return plural(need, { one: 'Study on # day', other: 'Study on # days' });
    case 'known':
      return plural(need, { one: 'Know # word', other: 'Know # words' });
    case 'withWords':
      return plural(need, { one: 'Play # game with a word deck', other: 'Play # games with a word deck' });
  }
}

export function goalText(goal: Goal): string {
  if ('feat' in goal) return featText(goal);
  const [bot, game] = [botSeat(goal.level).name, goal.game.name()];
  return t({ message: `${game}: win against ${bot}`, comment: 'A goal. {bot} is a name such as “Easy bot”.' });
}

/** Where to go for it: a set-up, or Home where any game will do. */
export function goalLink(goal: Goal): string {
  if (!('feat' in goal)) return linkTo(goal.game.path, { [goal.game.sizeKey]: goal.size, bots: goal.level });
  return linkTo(goal.game?.path ?? '');
}
