import { readFileSync } from 'node:fs';
import { digest } from '../src/games/random.ts';
import { expectAccessible } from './support/accessible.ts';
import {
  button,
  endDialog,
  holdStorage,
  moreChoices,
  reload,
  stored,
  storedRecords,
  storeRecords,
  untilOfflineReady,
} from './support/app.ts';
import { cards, clearTable, faceDown, groupsOf, labels, turn, winPairs } from './support/memory.ts';
import { DECK, linkAround, linkFrom, openDeck, paste, pupils, qrCode, textbox, WORDS } from './support/sending.ts';
import { expect, test } from './support/test.ts';

const sample = (name) => readFileSync(`samples/v2/${name}.txt`, 'utf8');
const hashOf = (link) => new URL(link).hash;
const entryText = ({ sides }) => sides.map(({ text }) => text).join(' = ');

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).tap()]);
  return download.path();
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('with the server stopped, a deck is sent, played, handed in and on the class sheet', async ({
    page: teacher,
    otherTablet: pupil,
    site,
  }) => {
    await Promise.all([openDeck(teacher), pupil.goto('#/')]);
    await Promise.all([teacher, pupil].map(untilOfflineReady));
    site.stop();

    const first = await linkFrom(teacher, 'Send deck');
    await expect(teacher.getByRole('dialog')).toContainText('Others must scan or paste it');
    await teacher.getByRole('radio', { name: /^3/ }).check();
    await expect(textbox(teacher, 'Link')).not.toHaveValue(first);
    const [sheet, ...others] = await stored(teacher, 'lesson/');
    expect(others).toEqual([]);

    const before = await storedRecords(pupil);
    await pupil.goto(`${await textbox(teacher, 'Link').inputValue()}.`);
    await expect(pupil.getByTestId('side')).toHaveText(WORDS.flat());
    expect(await storedRecords(pupil)).toEqual(before);
    await button(pupil, 'Add deck').tap();
    await button(pupil, 'Play').tap();
    await expect(cards(pupil)).toHaveCount(6);
    const groups = groupsOf('pairs', 3, sheet.deal);
    await turn(pupil, groups[1][0], groups[2][1]);
    await clearTable(pupil, groups);

    await button(pupil, 'Hand in').tap();
    await textbox(pupil, 'Your name').fill('<b>Kim</b>');
    await expect(qrCode(pupil)).toBeVisible();
    await teacher.getByRole('link', { name: 'Collect the results' }).tap();
    await paste(teacher, await textbox(pupil, 'Link').inputValue());
    await expect(pupils(teacher)).toHaveText([/^<b>Kim<\/b>4 moves/]);
    await expect(teacher.locator('.most-missed').getByTestId('side')).toHaveText(
      sheet.entries[1].sides.map(({ text }) => text),
    );
    await expect(teacher.locator('.most-missed')).toContainText(entryText(sheet.entries[2]));
    await expectAccessible(teacher);
    expect([...(await stored(teacher, 'result/')), ...(await stored(teacher, 'player/'))]).toEqual([]);
  });
});

test('thirty pupils, two of one name and some handed in twice, give thirty rows', async ({ page }) => {
  await openDeck(page);
  await linkFrom(page, 'Send deck');
  const [{ deal, entries }] = await stored(page, 'lesson/');
  const groups = groupsOf('pairs', 8, deal);
  function handIn(number, misses, at) {
    const turned = [...Array(misses).fill([groups[0][0], groups[1][0]]), ...groups].flat();
    const game = {
      game: ['pairs', '8', deal, 1],
      deck: [DECK, 'German'],
      cards: digest(entries.map(({ id }) => id).join(' ')).toString(36),
    };
    const pupil = { id: `p${number}`, name: number < 2 ? '=Sam' : `Pupil ${number}`, picture: 'fox', colour: 'blue' };
    const steps = turned.map((card) => `5:0:${card - 1}`).join(' ');
    return linkAround(JSON.stringify({ kind: 'result', ...game, ...pupil, at, time: turned.length * 2000, steps }));
  }
  const firsts = Array.from({ length: 30 }, (_, number) => handIn(number, 1, 1000));
  await page.goto('#/class');
  await paste(page, [handIn(7, 0, 2000), ...firsts, firsts[3], firsts[4].slice(0, -30), handIn(9, 0, 2000)].join('\n'));
  await expect(page.getByRole('alert')).toHaveText(/^Link 33: This link is cut off/);
  await reload(page);
  await expect(pupils(page)).toHaveText(Array(30).fill(/9 moves · 0:36$/));
  await expect(pupils(page).filter({ hasText: '=Sam' })).toHaveCount(2);

  const lines = readFileSync(await downloaded(page, 'Export CSV'), 'utf8')
    .trim()
    .split('\r\n');
  expect(lines).toHaveLength(31);
  const missed = entries.slice(0, 2).map(entryText).join(' → ');
  expect(lines[1]).toBe(`"'=Sam",4,9,36,"no","no","${missed}","1970-01-01T00:00:01.000Z","p0","no","no"`);

  await button(page, 'Delete sheet').tap();
  await button(page, 'Delete').tap();
  await expect(pupils(page)).toHaveCount(0);
  expect(await stored(page, 'bin/')).toMatchObject([{ label: { kind: 'sheet' } }]);
});

test('a bad link names its cause and stores nothing, and of two links with no stamps it asks', async ({ page }) => {
  const link = sample('deck-link').trim();
  await page.goto(hashOf(link).slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('cut off');
  const before = await storedRecords(page);
  for (const [text, cause] of [
    [link.replace(/.{8}(.{40})$/, 'AAAAAAAA$1'), 'changed on its way'],
    [link.replace('d=2', 'd=4'), 'newer Card Den'],
    [linkAround(new Uint8Array(20_000_000)), 'too big'],
    ['See you on Monday', 'no Card Den link'],
  ]) {
    await paste(page, text);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await storedRecords(page)).toEqual(before);

  await paste(page, link.replace(/.{60}/g, '$&\n'));
  await expect(page.getByTestId('entry')).toHaveCount(4);
  await expectAccessible(page);
  await button(page, 'Add deck').tap();
  await expect(button(page, 'Play')).toBeVisible();
  const [deck] = await stored(page, 'own-deck/');
  await storeRecords(page, { 'own-deck/pets': { ...deck, name: 'Mine' } });
  await page.reload();
  for (const [answer, name] of [
    ['Keep mine', 'Mine'],
    ['Replace', 'Pets'],
  ]) {
    await page.goto(hashOf(link));
    await button(page, 'Add deck').tap();
    await button(page, answer).tap();
    await expect(button(page, 'Play')).toBeVisible();
    expect(await stored(page, 'own-deck/')).toMatchObject([{ name }]);
  }

  await page.goto('#/pairs?pairs=3&deal=ASH');
  await moreChoices(page);
  await page.getByRole('textbox').fill(link);
  await expect(button(page, 'Add deck')).toBeVisible();

  await page.goto('#/get');
  await paste(page, 'https://example.org/#/bingo/card');
  await expect(page).toHaveURL(/#\/bingo\/card/);
});

test('photos travel in a file', async ({ page, otherTablet }) => {
  await page.goto('#/get');
  await page.getByLabel('Open a file').setInputFiles('samples/v2/deck-file.txt');
  await expect(page.getByRole('img', { name: 'Rex' })).toHaveAttribute('src', /^blob:/);
  await button(page, 'Add deck').tap();
  await button(page, 'Send deck').tap();
  await expect(page.getByRole('dialog')).toContainText('Send the file');
  await expect(qrCode(page)).toHaveCount(0);
  // The file with the game is not to be had while the one without it is packed.
  const release = await holdStorage(page);
  await page.getByRole('checkbox', { name: /^Send a game/ }).uncheck();
  await expect(button(page, 'Send the file')).toBeDisabled();
  await expect(button(page, 'Save as a file')).toBeDisabled();
  await release();
  await expect.poll(() => stored(page, 'lesson/')).toEqual([]);

  await otherTablet.goto('#/get');
  await otherTablet.getByLabel('Open a file').setInputFiles(await downloaded(page, 'Save as a file'));
  await button(otherTablet, 'Add deck').tap();
  await expect(otherTablet.getByRole('heading', { name: 'Our animals', level: 1 })).toBeVisible();
  const mediaOn = async (tablet) => Object.keys(await storedRecords(tablet, 'media/'));
  expect(await mediaOn(otherTablet)).toEqual([(await mediaOn(page))[0]]);
});

test('a friend plays a challenge’s deal, is shown no card, and is compared at the end', async ({
  page,
  otherTablet: friend,
}) => {
  await winPairs(page, 'DUEL');
  const faces = await labels(page);
  const unnamed = await linkFrom(page, 'Challenge a friend');
  await friend.goto(unnamed);
  await expect(friend.getByRole('dialog', { name: 'Can you beat this game?' })).toBeVisible();
  await textbox(page, 'Your name').fill('Kim');
  await expect(textbox(page, 'Link')).not.toHaveValue(unnamed);
  const link = await textbox(page, 'Link').inputValue();
  await expectAccessible(page);

  await friend.goto(link);
  await expect(friend.getByRole('dialog', { name: 'Can you beat Kim?' })).toContainText('3 moves');
  await expect(friend.locator('.face')).toHaveCount(0);
  await button(friend, 'Play').tap();
  await expect(faceDown(friend)).toHaveCount(6);
  const groups = groupsOf('pairs', 3, 'DUEL');
  await turn(friend, groups[1][0], groups[2][1]);
  await clearTable(friend, groups);
  expect(await labels(friend)).toEqual(faces);
  await expect(endDialog(friend)).toContainText('3 moves');
  await expect(endDialog(friend)).toContainText(/\(you\).*4 moves/);
});

test('the lock guards sending, receiving and a sheet’s buttons, but not Hand in', async ({ page }) => {
  await page.goto(hashOf(sample('result-link')));
  await expect(pupils(page)).toHaveCount(1);
  await page.goto(hashOf(sample('deck-link')));
  await button(page, 'Add deck').tap();
  await expect(button(page, 'Play')).toBeVisible();
  await storeRecords(page, { 'setting/lock': { version: 2, changedAt: 1, id: 'lock', value: true } });
  await page.reload();
  await textbox(page, 'Your name').fill('Kim');
  await button(page, 'Play').tap();
  await expect(cards(page)).toHaveCount(6);
  await clearTable(page, groupsOf('pairs', 3, 'SAMPLE'));
  await linkFrom(page, 'Hand in');

  await page.goto(hashOf(sample('deck-link')));
  await expect(page.getByRole('heading', { name: 'For grown-ups' })).toBeVisible();
  await page.goto('#/class');
  await expect(pupils(page)).toHaveCount(1);
  await expect(button(page, 'Scan a code')).toHaveCount(0);
  for (const name of ['Export CSV', 'Send deck', 'Delete sheet']) {
    await button(page, name).tap();
    await button(page.getByRole('dialog', { name: 'For grown-ups' }), 'Close').tap();
  }
});

test('a sheet can be named, a pupil’s row opens on their misses, and Back leads to the deck', async ({ page }) => {
  await page.goto(hashOf(sample('deck-link')));
  await button(page, 'Add deck').tap();
  await expect(button(page, 'Play')).toBeVisible();
  await page.goto(hashOf(sample('result-link')));
  await expect(pupils(page)).toHaveCount(1);
  await page.goto('#/decks?deck=pets');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pets');
  await linkFrom(page, 'Send deck');
  await page.getByRole('link', { name: 'Collect the results' }).tap();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Pets 2', 'Pets']);
  await textbox(page, 'Name of the sheet').fill('Class 3b');
  await reload(page);
  // The open sheet pushes the next one down as it fills.
  await expect(textbox(page, 'Name of the sheet')).toHaveValue('Class 3b');
  await page.getByRole('heading', { name: 'Pets', exact: true }).tap();
  await pupils(page).getByRole('button').tap();
  await expect(page.getByRole('list', { name: 'Missed', exact: true }).getByRole('listitem')).toHaveText([
    /^(der|die) \w+ = \w+$/,
  ]);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Class 3b', 'Pets']);
  await expectAccessible(page);
  await button(page, 'Back').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pets');
});

test('one deck goes to two classes, each with a sheet of its own', async ({ page }) => {
  await openDeck(page);
  await button(page, 'Send deck').tap();
  await expect(page.getByText(/^Results go on the sheet/)).toBeVisible();
  const first = await textbox(page, 'Link').inputValue();
  await button(page, 'For another class').tap();
  await expect(page.getByText(/^Results go on the sheet “.* 2”/)).toBeVisible();
  await expect(textbox(page, 'Link')).not.toHaveValue(first);
  await page.getByRole('link', { name: 'Collect the results' }).tap();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([/ 2$/, /[^2]$/]);
});
