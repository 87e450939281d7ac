import { t } from '@lingui/core/macro';
import type { Marks } from '../../storage/formats.ts';

export function markTexts({ helped, seen, restarted }: Marks): string[] {
  return [
    helped && t`with hints`,
    seen && t({ message: 'seen before', comment: 'Marks a game whose deal the player had seen' }),
    restarted && t({ message: 'restarted', comment: 'Marks a game that the player began again' }),
  ].filter((text) => typeof text === 'string');
}
