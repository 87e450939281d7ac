import { t } from '@lingui/core/macro';
import type { Omission } from '../../../decks/lists/entries.ts';
import { MOST_LIST_MEGABYTES, MOST_PACKAGE_MEGABYTES } from '../../../decks/lists/limits.ts';
import type { Reason } from '../../../decks/lists/refusal.ts';
import { localeOf } from '../../../language/language.ts';
import { MOST_ENTRIES } from '../../../storage/deck-formats.ts';
import { LONGEST_SIDE } from '../../../storage/fields.ts';

const tooLarge = (megabytes: number): string => t`This list is too large: the limit is ${megabytes} MB.`;

export function refusalText(reason: Reason, file = ''): string {
  const most = MOST_ENTRIES.toLocaleString(localeOf());
  return {
    tooLarge: tooLarge(MOST_LIST_MEGABYTES),
    packageTooLarge: tooLarge(MOST_PACKAGE_MEGABYTES),
    tooMany: t`A deck holds up to ${most} pairs. Split this list into smaller ones.`,
    inflates: t`“${file}” would be far too large once it is unpacked.`,
    damaged: t`“${file}” is damaged or cut off. Save or download it again.`,
    encrypted: t`“${file}” is encrypted with a password. Save a copy without one.`,
    otherKind: t`Card Den cannot read this kind of file. Open “${file}”, then copy its two columns and paste them here.`,
    encoding: t`Some letters in “${file}” cannot be read. Pick the spreadsheet itself, save it as UTF-8, or copy and paste the list.`,
    empty: t`“${file}” is empty, or cannot be read.`,
    noReader: t`The list could not be read. Reload the app, then try again.`,
  }[reason];
}

export function reasonText(reason: Omission): string {
  return {
    oneSide: t`Only one side is filled in.`,
    repeat: t`This pair is already there.`,
    tooLong: t`A side can have up to ${{ most: LONGEST_SIDE }} characters.`,
    longNote: t`A note can have up to ${{ most: LONGEST_SIDE }} characters.`,
    title: t`This is a title.`,
    comment: t`This is a comment.`,
    noMedia: t`Its picture or sound is missing.`,
    occlusion: t`Pictures with hidden parts cannot be played.`,
  }[reason];
}
