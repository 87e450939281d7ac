import { expect } from '@playwright/test';
import { storeRecords, untilEndDialog } from './app.ts';
import { moveIn, SAMPLE, SAMPLE_2 } from './family.ts';
import { groupsOf, turn } from './memory.ts';
import { sampleHash } from './sending.ts';

/** Ways to get about that read no word, so that the tour works in any language. */
function guide(page, visit) {
  const tap = (selector, index = 0) => page.locator(selector).nth(index).tap();
  return {
    page,
    tap,
    /** Goes to `hash`, if there is one, waits for `selector`, and visits what is then on show. */
    async stop(name, selector, hash) {
      if (hash) await page.goto(hash);
      await expect(page.locator(selector).first()).toBeVisible();
      await visit(name);
    },
    async play(hash) {
      await page.goto(hash);
      await tap('.set-up > footer > .big');
    },
    turn: (numbers) => turn(page, ...numbers),
  };
}

async function emptyScreens({ stop }) {
  await stop('first-home', '.home footer p .icon', '#/');
  await stop('empty-leaderboard', '.board .message', '#/leaderboard');
  await stop('empty-progress', '.message', '#/progress');
  await stop('empty-class', '.class-sheets .message', '#/class');
}

async function familyScreens({ page, stop, tap }) {
  await stop('home', '.who bdi', '#/');
  await stop('settings', '.backup', '#/settings');
  await page.locator('.backup-file input').setInputFiles('samples/v2/backup.json');
  await stop('import', '.dialog');
  await stop('swap', '.swap', '#/swap');
  await tap('.swap-steps > .big');
  await stop('swap-code', '.moving-code');
  await stop('bin', '.bin', '#/bin');
  await stop('players', '.players', '#/players');
  await tap('.player-list > li > :last-child');
  await stop('player', '.player-dialog');
  await tap('.player-dialog form > .buttons > :nth-child(2)');
  await stop('join', '.candidates');
  await tap('.join-dialog .buttons > :first-child');
  await tap('.player-dialog .buttons > :last-child');
  await stop('remove-player', '.dialog:not(.player-dialog)');
}

async function results({ stop, tap }) {
  await stop('leaderboard', '.result', '#/leaderboard');
  await tap('.result > button');
  await stop('result', '.dialog');
  await stop('daily', '.daily .board', '#/daily');
  await stop('progress', '.personal-best', '#/progress?player=zoe');
  await stop('review', '.review', '#/review?result=game2-1npyjur');
  await stop('review-bear', '[data-testid=choice]', '#/review?result=game3-tnxc2i');
  await stop('review-bingo', '.bingo-review', '#/review?result=game4-10k5q38');
  await stop('stickers', '.stickers', '#/album?player=zoe');
  await stop('baryons', '.baryon-collection', '#/album?player=tag&page=bingo');
  await stop('ladders', '.ladders', '#/album?player=zoe&page=ladders');
  await stop('calendar', '.calendar', '#/album?player=zoe&page=days');
}

async function decks({ page, stop, tap }) {
  await stop('decks', '.deck-link', '#/decks');
  await stop('photos', '.photo-card .field', '#/decks?at=photos');
  await tap('.photo-card > .round');
  await stop('crop', '.dialog cropper-image');
  await stop('ready-made', '.field-pairs', '#/decks?deck=ready-pictures-de');
  await tap('.deck-column .buttons > button');
  await stop('send', '.parcel img');
  await stop('deck', '.study:has(.option)', '#/decks?deck=german');
  await stop('edit-deck', '.deck-tools + .soft', '#/decks?edit=german');
  await tap('.deck-tools > button:last-of-type');
  await stop('voices', '.voices-card .face');
  await tap('.voices-dialog header > .round');
  await tap('[data-testid=entry] button');
  await stop('entry', '.dialog');
  await page.goto('#/decks?new=words');
  await page.locator('.word-list').fill('der Hund\tdog\ndie Katze\tcat\nder Hund\tdog\nPferd');
  await stop('list', '[data-testid=left-out]');
  await page.locator('.word-list').fill('10 - 3,7\n9 - 4,5');
  await stop('list-question', '.reading-question');
  await page.locator('.file-picker input').setInputFiles('src/decks/lists/files/samples/words.xlsx');
  await stop('list-file', '.entry-note');
}

async function study({ page, stop, tap }) {
  await page.goto('#/decks?deck=ready-words-ja-ko');
  await tap('.study-choices > summary');
  await page.locator('.study-choices [type=number]').last().fill('2');
  await page.locator('[type=date]').fill('2099-01-01');
  await stop('study-choices', '.test-date > .round');
  await stop('study-meet', '[data-step=meet]', '#/study?deck=ready-words-ja-ko');
  for (let met = 0; met < 2; met++) await page.keyboard.press('Enter');
  await stop('study-choose', '[data-testid=option]');
  for (let chosen = 0; chosen < 2; chosen++) {
    await page.getByTestId('option').first().press('Enter');
    await page.keyboard.press('Enter');
  }
  await stop('study-recall', '.study-typing');
  await page.keyboard.type('여유\n');
  await stop('study-miss', '.study-differences');
  for (let left = 0; left < 2; left++) {
    await page.keyboard.type('\n여유\n');
    await page.locator('.study-way-out').dispatchEvent('click');
  }
  await page.keyboard.press('Enter');
  await stop('round-end', '.round-end .entry-list');
  await stop('study-progress', '.coming-due', '#/progress');
  await stop('deck-paper', '.test-sheet', '#/print/deck?deck=ready-words-ja-ko');
}

async function lessons({ stop }) {
  await stop('class', '[data-testid=pupil]', '#/class');
  await stop('hand-in', '.parcel .field', '#/hand-in?result=oak7-cv3zm');
  await stop('sent-games', '.columns > *', '#/hand-in');
  await stop('receive', '.inbox:not(:has(+ *))', '#/get');
  await stop('received-deck', '.dialog [data-testid=entry]', sampleHash('deck-link'));
  await stop('challenge', '.dialog:not(:has([data-testid=entry]))', sampleHash('challenge-link'));
  await stop('bingo-card', '[data-testid=slot]', '#/bingo/card');
}

async function printing({ stop, tap }) {
  await stop('print-pairs', '.sheet', '#/print?game=pairs');
  await stop('print-bingo', '.sheet .baryon-card', '#/print?game=bingo');
  await tap('.print-panels fieldset:nth-of-type(2) input', 1);
  await stop('print-pencil', '.worksheet');
}

async function setUps({ stop, tap }) {
  await stop('set-up-pairs', '[role=alert]', '#/pairs?pairs=7&deal=ASH');
  await tap('.more-choices > button');
  await stop('set-up-whole', '.deal-field');
  await stop('set-up-bear', '.sitter.starts', '#/bear?people=2&bots=easy');
  await stop('set-up-bingo', '.lesson-buzzer', '#/bingo?people=2');
}

async function bearTable({ page, stop, tap, play, turn }) {
  const control = (index) => tap('.memory-controls > *', index);
  await play('#/bear?deck=full&people=4&bots=easy,hard&deal=DEN');
  await turn(groupsOf('bear', 'full', 'DEN').at(-1).slice(0, 2));
  await stop('bear', '.bear-choice');
  await control(4);
  await stop('pause', '.pause-cover');
  await control(3);
  await stop('restart', '.dialog');
  await page.keyboard.press('Escape');
  await control(1);
  await stop('help', '.help-dialog');
  await tap('.help-dialog .dialog-sheet > .button');
  await stop('share', '.deal-code');
}

async function pairsTables({ page, stop, play, turn }) {
  for (const [name, people] of Object.entries({ alone: 1, together: 3 })) {
    const deal = name.toUpperCase();
    const numbers = groupsOf('pairs', 6, deal).flat();
    await play(`#/pairs?pairs=6&deal=${deal}&people=${people}`);
    await turn(numbers.slice(0, 5));
    await stop(`pairs-${name}`, '.card.up');
    await turn(numbers.slice(5));
    await untilEndDialog(page);
    await stop(`end-${name}`, '.end-dialog');
  }
}

async function bingoTables({ page, stop, tap, play }) {
  await play('#/bingo?people=2&pace=manual&deal=QUARK');
  await stop('bingo', '[data-testid=call]');
  await play('#/bingo/caller?pace=manual&deal=QUARK');
  await stop('caller', '[data-testid=call]');
  for (const name of ['lesson', 'cards', 'check']) {
    await tap(`.for-${name}`);
    await stop(`caller-${name}`, '.dialog');
    if (name !== 'check') await page.keyboard.press('Escape');
  }
  await tap('.baryon-cards button');
  await stop('caller-quarks', '.check-quarks');
}

async function lottoScreens({ page, stop, tap, play }) {
  await stop('set-up-lotto', '.lotto-miniature', '#/lotto?with=ready-times-10&people=2');
  await tap('.more-choices > button');
  await stop('set-up-lotto-whole', '.ways, .more-choices ~ .choice');
  await tap('.joiners > button:has(.icon) + button:has(.icon)');
  await stop('names', '.names-dialog');
  await play('#/lotto?with=animals&people=2&deal=OAK7');
  await stop('lotto', '[data-testid=call]');
  await play('#/lotto/caller?with=ready-times-10&grid=4&deal=OAK7');
  await stop('lotto-caller', '[data-testid=call]');
  await page.keyboard.press('c');
  await page.locator('.card-number input').fill('7');
  await page.keyboard.press('Enter');
  await stop('lotto-check', '[data-testid=verdict]');
  await stop('lotto-card', '.phone-card .lotto-card', '#/lotto/card?grid=75&deal=OAK7&card=17');
  await stop('print-lotto', '.paper-lotto', '#/print?game=lotto&with=animals');
}

async function locked({ page, stop }) {
  await storeRecords(page, { 'setting/lock': { ...SAMPLE_2['setting/lock'], value: true } });
  await page.goto('#/settings');
  await page.reload();
  await stop('lock', '.lock-question');
}

/** A new screen is one more stop in one of these, or one more leg. By then the sample family has moved in. */
const LEGS = [
  familyScreens,
  results,
  decks,
  lessons,
  printing,
  setUps,
  bearTable,
  pairsTables,
  bingoTables,
  lottoScreens,
  study,
  locked,
];

/** Opens every screen and dialog, and calls `visit(name)` at each. Needs `serviceWorkers: 'allow'`, for Home. */
export async function tour(page, visit) {
  const ways = guide(page, visit);
  await emptyScreens(ways);
  // The language stays the device's, and the lock open.
  const settings = { 'setting/language': { ...SAMPLE['setting/language'], value: 'auto' }, 'setting/lock': undefined };
  await moveIn(page, { ...SAMPLE_2, ...SAMPLE, ...settings });
  for (const leg of LEGS) await leg(ways);
}
