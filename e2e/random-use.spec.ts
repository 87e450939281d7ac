import { readdirSync } from 'node:fs';
import { LANGUAGES } from '../src/language/language.ts';
import {
  button,
  choose,
  moreChoices,
  setHidden,
  startGame,
  stored,
  storedRecords,
  storeRecords,
} from './support/app.ts';
import { bendTime, learnToPlay } from './support/autoplay.ts';
import { moveIn, SAMPLE_2 } from './support/family.ts';
import { sampleHash } from './support/sending.ts';
import { DIST } from './support/site.ts';
import { soakPlan } from './support/soak.ts';
import { expect, test, watchConsole } from './support/test.ts';
import { weigh } from './support/weigh.ts';

const SPEED = 25;
const ROUND = 200;
const GAMES = ['pairs', 'bear', 'bingo', 'lotto'];
const KEYS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Escape', 'p', 's', 't', 'r', 'q', 'l', 'n', '?'];
const SIZES = [
  [1180, 820],
  [820, 1180],
  [360, 640],
  [640, 360],
].map(([width, height]) => ({ width, height }));
const TABLES = [
  '#/pairs?pairs=3',
  '#/pairs?pairs=6&people=2&bots=match',
  '#/pairs?pairs=8&bots=perfect',
  '#/bear?deck=small',
  '#/bear?deck=small&people=3',
  '#/bear?deck=full&bots=easy,hard',
  '#/bingo?pace=manual',
  '#/bingo?pace=fast&people=4&bots=medium',
  '#/pairs?pairs=4&cards=open',
  '#/pairs?pairs=2&people=2&team=yes',
  '#/bear?deck=small&people=2&team=yes',
  '#/bear?deck=small&bots=perfect',
  '#/pairs/new?with=german',
  '#/pairs/new?with=ready-times-10',
  '#/lotto?people=2&pace=fast&with=animals',
  '#/lotto?pace=manual&with=ready-times-10',
  '#/daily/play?game=pairs',
  '#/study?deck=german',
  '#/study?deck=ready-times-10',
  '#/lotto',
  '#/pairs',
  '#/bear',
  '#/bingo',
];
const PAGES = [
  ...['#/', '#/leaderboard', '#/progress', '#/players', '#/settings', '#/print', '#/album', '#/bin'],
  ...['#/decks', '#/decks?deck=german', '#/decks?edit=german', '#/decks?new=words', '#/review?result=hidden-1fazh0d'],
  ...[
    '#/get',
    '#/class',
    '#/hand-in',
    '#/bingo/caller',
    '#/bingo/card',
    '#/lotto/caller',
    '#/lotto/card?grid=90&deal=OAK7',
  ],
  ...['#/decks?at=photos', '#/daily', '#/swap', '#/study', '#/print/deck?deck=german', '#/print?game=lotto'],
  ...['deck-link', 'result-link', 'challenge-link'].map(sampleHash),
];
/** The sample family, with the lock open. */
const FAMILY = Object.fromEntries(Object.entries(SAMPLE_2).filter(([key]) => key !== 'setting/lock'));

/** Runs in the page: where to tap, be it on a fair player's button or on any other. */
function findTarget({ luck, isFair }) {
  // These would delete on purpose, leave the page or open the system's dialogs.
  const OFF_LIMITS = /^(Delete|Remove|Licences|Export|Import|Print$|Add photos|Scan|Save as a file|Grown-ups|Turn on)/;
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const targets = [...scope.querySelectorAll('a, button, input:not([type=file])')].filter(
    (one) =>
      one.checkVisibility({ visibilityProperty: true }) &&
      !OFF_LIMITS.test(one.ariaLabel ?? (one.labels?.[0] ?? one).textContent),
  );
  const onward = targets.find((one) =>
    /^(Play|Play again|Take over here|Keep playing|Close)$/.test(one.ariaLabel ?? one.textContent),
  );
  const target = isFair ? (onward ?? window.nextButton(luck)) : targets[Math.floor(luck * targets.length)];
  if (!target) return undefined;
  target.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = target.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  return target.contains(document.elementFromPoint(...point)) ? point : undefined;
}

/** Runs in the page. The test reads English, and an arrow key or a tap on a screen that has just changed could end that. */
function keepLanguage() {
  const isInChooser = ({ target }) => target.closest('fieldset')?.querySelector('legend')?.textContent === 'Language';
  addEventListener('click', (event) => isInChooser(event) && event.preventDefault(), { capture: true });
}

/** Runs in the page: plays the game on the table to its end, or throws if nothing changes for five of its minutes. */
async function finishGame() {
  for (let last, since; !window.isOver();) {
    const shown = window.readGame();
    if (shown !== last) [last, since] = [shown, performance.now()];
    if (performance.now() - since > 300_000) throw new Error(`Stuck at ${location.hash}: ${shown}`);
    const felt = document.querySelector('.memory-prompt') && document.querySelector('.memory-felt');
    // Unlike twins are found by chance alone, so picks that repeat could miss for ever.
    (felt || window.nextButton(Math.random()))?.click();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Deletes every saved game, and says so as another window would. Gives their number. */
async function dropSaves(page) {
  const keys = Object.keys(await storedRecords(page, 'save/'));
  await storeRecords(page, Object.fromEntries(keys.map((key) => [key, undefined])));
  await page.evaluate(() => {
    const channel = new BroadcastChannel('card-den/3');
    channel.postMessage(null);
    channel.close();
  });
  return keys.length;
}

const isLanguage = (name) => Object.keys(LANGUAGES).some((code) => name.startsWith(`${code}-`));

function loadScripts(page, isWanted) {
  return page.evaluate(
    (names) => Promise.all(names.map((name) => import(new URL(`assets/${name}`, location.href)))).then(() => {}),
    readdirSync(`${DIST}/assets`).filter((name) => name.endsWith('.js') && isWanted(name)),
  );
}

/**
 * A ready-made deck of words loads its languages' texts, which then stay, and one alone is a tenth of the heap. This
 * loads them all, and gives their weight to leave aside, since it would hide a leak.
 */
async function loadLanguages(page) {
  const before = await weigh(page);
  await loadScripts(page, isLanguage);
  return (await weigh(page)).heap - before.heap;
}

// What moves can leak too.
test.use({ reducedMotion: 'no-preference', viewport: SIZES[2] });

test('random use breaks nothing, loses nothing and leaks nothing', async ({ context, page: main, faults }, info) => {
  const { isSoak, random, pick } = soakPlan(info, 'random use');
  const total = isSoak ? 20_000 : 400;
  await context.addInitScript(bendTime, SPEED);
  await context.addInitScript(learnToPlay);
  await context.addInitScript(keepLanguage);
  watchConsole(context, faults);
  const known = new Set();

  async function openWindow(page) {
    await (await context.newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: SPEED });
    // Back never leaves the app: this entry is the floor.
    await page.goto('?floor#/');
    return page;
  }

  async function tap(page, isFair) {
    const point = await page.evaluate(findTarget, { luck: random(), isFair });
    if (point) await page.touchscreen.tap(...point);
    return !!point;
  }

  async function goTo(page, hash) {
    await page.evaluate((hash) => location.assign(hash), hash);
    return true;
  }

  async function back(page) {
    if (!(await page.evaluate(() => navigation.canGoBack))) return false;
    await page.evaluate(() =>
      navigation.back().committed.then(
        () => {},
        () => {},
      ),
    );
    return true;
  }

  /** False if there was nothing to do. */
  async function act(page) {
    const luck = random();
    if (luck < 0.55) return (await tap(page, true)) || (luck < 0.02 && goTo(page, pick(TABLES)));
    if (luck < 0.85) return tap(page, false);
    if (luck < 0.865) return back(page);
    if (luck < 0.945) await page.keyboard.press(pick(KEYS));
    else if (luck < 0.955) await page.setViewportSize(pick(SIZES));
    else if (luck < 0.965) for (const hidden of [true, false]) await setHidden(page, hidden);
    else if (luck < 0.985) await goTo(page, pick(luck < 0.97 ? TABLES : PAGES));
    else if (page === main) return false;
    else await page.reload();
    return true;
  }

  const atFirst = {};
  let answered = 0;
  async function checkResults(page) {
    const ended = (await stored(page, 'save/')).flatMap(({ result }) => result ?? []);
    const ids = (await stored(page, 'result/')).map(({ id }) => id);
    expect(
      [...known, ...ended].filter((id) => !ids.includes(id)),
      'lost results',
    ).toEqual([]);
    expect(new Set(ids.map((id) => id.split('-')[0])).size, 'doubled results').toBe(ids.length);
    for (const id of ids) known.add(id);
    // Chance may join two players, and then one lives on in the other.
    const joined = (await stored(page, 'player/')).flatMap(({ aliases }) => aliases.map((id) => `player/${id}`));
    for (const list of ['player/', 'own-deck/', 'entry/', 'media/', 'lesson/', 'hand-in/']) {
      const keys = Object.keys(await storedRecords(page, list));
      expect([...keys, ...joined]).toEqual(expect.arrayContaining((atFirst[list] ??= keys)));
      expect(keys).not.toEqual([]);
    }
    const answers = (await stored(page, 'study-log/')).flatMap((log) => log.answers).length;
    expect(answers, 'lost answers').toBeGreaterThanOrEqual(answered);
    answered = answers;
    expect(await stored(page, 'aside/')).toEqual([]);
    expect(faults).toEqual([]);
  }

  /** Whatever state chance has left a game in, it can be played to its end, which adds exactly one result. */
  async function finishLatest(game) {
    await show('#/', '.home');
    await show(`#/${game}`, '.set-up, .table-top');
    if (!(await main.locator('.table-top').count())) return;
    await checkResults(main);
    // The game may be over already, or a bot may end it at any moment.
    const before = [...known];
    await main.evaluate(finishGame);
    await checkResults(main);
    const key = `save/${await main.evaluate(() => history.state.slot)}`;
    const { result } = (await storedRecords(main, key))[key];
    expect(known).toEqual(new Set([...before, result]));
  }

  async function show(hash, selector) {
    await goTo(main, hash);
    // An element as the answer would be a handle, which keeps its whole screen in memory.
    await main.waitForFunction((selector) => !!document.querySelector(selector), selector);
  }

  /** The app keeps each script and built-in picture once it is used. With all kept, the weights differ only by a leak. */
  async function loadEverything() {
    // A drawing's shapes count as nodes, and chance decides which faces and stickers Home shows.
    await main.evaluate(
      (names) => {
        window.pictures = names.map((name) => Object.assign(new Image(), { src: `pictures/${name}` }));
      },
      readdirSync(`${DIST}/pictures`),
    );
    await loadScripts(main, (name) => !name.startsWith('worker-') && !isLanguage(name));
    for (const hash of PAGES) await show(hash, 'h1');
    await show('#/study?deck=ready-times-10', '[data-step]');
    for (const game of GAMES.slice(1)) await startGame(main, `#/${game}`);
    for (const deck of ['Things that go', 'Food', 'Animals']) {
      await show('#/pairs?pairs=18', '.set-up');
      await moreChoices(main);
      await choose(main, deck);
      await button(main, 'Play').tap();
      await button(main, 'Card 1, face down').tap();
    }
  }

  /** The app holds a save for each game and set of players, and chance seats hundreds of sets. Those are no leak. */
  async function weighHome() {
    await show('#/', '.home');
    // Chromium keeps the screen of its last context menu, which taps in a text field can open. Now that screen is Home.
    await main.mouse.click(1, 1, { button: 'right' });
    const saves = await dropSaves(main);
    await main.waitForFunction(() => !document.querySelector('.game-tiles').textContent.includes('Continue'));
    const weight = await weigh(main);
    return { ...weight, heap: weight.heap - languages, saves };
  }

  async function playRound(gamesToFinish) {
    // The main window is never reloaded, or it could leak unseen. A second one takes the reloads.
    const second = await openWindow(await context.newPage());
    for (const [page, share] of [
      [main, 0.3],
      [second, 0.2],
      [main, 0.3],
      [second, 0.2],
    ]) {
      await page.bringToFront();
      for (let actions = 0; actions < ROUND * share;) actions += Number(await act(page));
    }
    await second.close();
    await checkResults(main);
    for (const game of gamesToFinish) await finishLatest(game);
  }

  await openWindow(main);
  await moveIn(main, FAMILY);
  const languages = await loadLanguages(main);
  await loadEverything();
  const weights = [];
  for (let done = ROUND; done <= total; done += ROUND) {
    // Outside a step, Playwright searches all earlier calls at each new one, and a long run slows to a crawl.
    await test.step(`up to ${done} actions`, () => playRound(done === ROUND ? GAMES : [pick(GAMES)]));
    if (isSoak && done % (total / 10) === 0) console.log(`${done} of ${total} actions`);
    if ([Math.max(ROUND, total / 10), total].includes(done)) weights.push(await weighHome());
  }
  expect([...known].filter((id) => !FAMILY[`result/${id}`]).length).toBeGreaterThan(0);
  const [early, late] = weights;
  if (isSoak) {
    console.log(`${total} actions, ${known.size} results, ${answered} answers`);
    console.table({ early, late });
  }
  expect(late.heap / early.heap).toBeLessThanOrEqual(1.1);
  expect(late.nodes / early.nodes).toBeLessThanOrEqual(1.1);
});
