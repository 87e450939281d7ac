import { msg } from '@lingui/core/macro';

export const COMPANY_NAMES = { alone: msg`Alone`, together: msg`Together`, team: msg`Team` };
