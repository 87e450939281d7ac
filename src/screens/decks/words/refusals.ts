import { t } from '@lingui/core/macro';
import { type Fault, LONGEST_SIDE } from '../../../decks/entry.ts';
import type { FileRefusal } from '../../../decks/lists/file.ts';
import { MOST_LIST_MEGABYTES } from '../../../decks/lists/limits.ts';
import { language } from '../../../language/language.ts';
import { MOST_ENTRIES } from '../../../storage/deck-formats.ts';

export function refusalText(refusal: FileRefusal, file = ''): string {
  const most = MOST_ENTRIES.toLocaleString(language.value);
  return {
    tooLarge: t`This list is too large: the limit is ${{ megabytes: MOST_LIST_MEGABYTES }} MB.`,
    tooMany: t`A deck holds up to ${most} pairs. Split this list into smaller ones.`,
    document: t`“${file}” is not a text file. Open it, then copy its two columns and paste them here.`,
    ankiPackage: t`“${file}” is an Anki package. In Anki, export “Notes in Plain Text”.`,
    encoding: t`Some letters in “${file}” cannot be read. Save it as UTF-8, or copy and paste the list.`,
    empty: t`“${file}” is empty, or cannot be read.`,
  }[refusal];
}

export function reasonText(reason: Fault): string {
  return {
    oneSide: t`Only one side is filled in.`,
    repeat: t`This pair is already there.`,
    tooLong: t`A side can have up to ${{ most: LONGEST_SIDE }} characters.`,
  }[reason];
}
