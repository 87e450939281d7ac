import { msg } from '@lingui/core/macro';

export const OFFLINE_TEXTS = {
  loading: msg`Getting ready for offline play…`,
  ready: msg`Ready for offline play`,
  insecure: msg`Games are saved here, but installing and offline play need an https address.`,
  unsupported: msg`This browser cannot keep the app for offline play.`,
};
