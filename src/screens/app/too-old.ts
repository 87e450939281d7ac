import { msg } from '@lingui/core/macro';

/** The build puts this into `too-old.js`, for browsers in which the app cannot run. */
export const TOO_OLD = msg`This browser is too old for Card Den, which needs Safari 16.4, Chrome 111 or Firefox 121, or later.`;

/** The page's first script has found out. */
export const isTooOld = (): boolean => document.documentElement.hasAttribute('data-too-old');
