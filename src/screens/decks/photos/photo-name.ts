import { t } from '@lingui/core/macro';
import { distinctName } from '../../../decks/distinct-name.ts';
import { nameProblem } from '../../parts/name-problem.ts';

/** What cameras and messengers call their files: IMG_2041, PXL_20260615, image. */
const MADE_BY_A_MACHINE = /\d{3}|^(image|img|photo)?[\d ]*$/i;

/** A new photo's name: its file's, if a person seems to have chosen that, else "Photo 3". */
export function firstName(fileName: string, others: readonly string[]): string {
  const words = fileName
    .replace(/\.\w+$/, '')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .normalize();
  if (!MADE_BY_A_MACHINE.test(words) && !nameProblem(words)) return distinctName(words, others);
  let number = others.length + 1;
  while (others.includes(t`Photo ${number}`)) number++;
  return t`Photo ${number}`;
}
