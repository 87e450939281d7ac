/** The format that this release writes. `upgrade/` turns the earlier ones into it. */
export const VERSION = 3;

/** The largest time that the index keys have room for. */
export const LAST_DATE = 9_999_999_999_999;

/** Where earlier formats kept decks, photos and class sheets. */
export const FORMER_PREFIXES = ['deck/', 'words/', 'photo/', 'sheet/'];
