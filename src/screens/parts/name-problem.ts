import { t } from '@lingui/core/macro';
import { charactersOf } from '../../storage/characters.ts';
import { LONGEST_NAME, MOST_NAME_UNITS } from '../../storage/formats.ts';

export function nameProblem(name: string): string | undefined {
  if (!name) return t`A name needs at least one character.`;
  return name.length > MOST_NAME_UNITS || charactersOf(name).length > LONGEST_NAME
    ? t`That name is too long: ${{ most: LONGEST_NAME }} characters is the most.`
    : undefined;
}
