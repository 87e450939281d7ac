import { plural, t } from '@lingui/core/macro';
import { dotted } from '../../language/format.ts';
import type { Stage } from '../../study/course.ts';
import { ALL_DECKS } from '../../study/plans.ts';
import { linkTo } from '../route.ts';

export const studyText = (): string =>
  t({ message: 'Study', comment: 'Button and title: learning the words of a deck' });

export const minutesText = (minutes: number): string =>
  plural(minutes, { one: 'about # minute', other: 'about # minutes' });

export const doneText = (): string => t`All done for today.`;

export const studyLink = (scope: string, player?: string): string =>
  linkTo('study', { deck: scope === ALL_DECKS ? undefined : scope, player });

export function stageName(stage: Stage): string {
  return {
    new: t({ message: 'New', context: 'study', comment: 'Pairs of a deck that a player has not studied yet' }),
    learning: t({ message: 'Learning', context: 'study', comment: 'Pairs of a deck that a player is still learning' }),
    known: t({ message: 'Known', context: 'study', comment: 'Pairs of a deck that a player knows' }),
  }[stage];
}

export const leftText = (left: number, minutes: number): string =>
  dotted(plural(left, { one: '# left today', other: '# left today' }), minutesText(minutes));
