import { texts } from '../../language/texts.ts';
import { translations } from './translations.ts';

const english = {
  whoSits: 'Who sits at the table?',
  whoStarts: 'Tap who starts. How about the youngest?',
  starts: 'starts',
  nobody: 'Tap a face to take a seat.',
  leave: (name: string) => `${name} leaves the table`,
  join: (name: string) => `Add ${name}`,
  pictures: 'Pictures',
  ownPhotos: 'Own photos',
  deal: 'Deal',
  freshDeal: 'Fresh',
  todaysDeal: 'Today’s',
  sharedDeal: 'Code or link',
  dealField: 'Deal code or link',
  howItWorks: 'How it works',
  print: 'Print cards',
  wouldEnd: (done: number, of: number) => `This ends your game in progress (${done} of ${of}).`,
  backToIt: 'Back to that game',
  badValue: (key: string, value: string, allowed: string) =>
    `The link says “${key}=${value}”, which makes no sense here. It can be: ${allowed}.`,
  badDeal: (code: string) => `“${code}” is not a deal code. A code is 1 to 32 letters or digits.`,
  noDeal: 'Type a deal code, or paste a link.',
  tooManySeats: (people: number, bots: string, most: number) =>
    `The link asks for “people=${people}” and “bots=${bots}”, but a table has ${most} seats.`,
};

export type SetUpTexts = typeof english;
export const t = texts('setUp', english, translations);
