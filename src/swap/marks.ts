import { HEAD } from '../backup/format.ts';

/** What the text of a swap's moving code begins with, where a deck's has its link. */
export const CODE_MARK = 'swap:';

export const isSwapCode = (text: string): boolean => text.startsWith(CODE_MARK);

/** It is a backup with a head, which its second line holds. */
export const isSwapFile = (start: string): boolean => start.startsWith(HEAD) && /^.*\r?\n"swap":/.test(start);
