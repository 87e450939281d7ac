/**
 * Runs in the page. It lets the page's time pass `speed` times as fast, or with 0 only by `passTime(most)`,
 * which runs at most one timer.
 * Playwright's own clock would do, but it replays its whole history at every reload.
 */
export function bendTime(speed) {
  const [now, schedule] = [performance.now.bind(performance), setTimeout];
  if (speed) {
    performance.now = () => now() * speed;
    // Waits of seconds are the database's patience, which is for the real world.
    window.setTimeout = (run, wait = 0) => schedule(run, wait > 2000 ? wait : wait / speed);
    return;
  }
  const timers = new Map();
  let [time, lastId] = [0, 0];
  performance.now = () => time;
  window.setTimeout = (run, wait = 0) => (timers.set(++lastId, { run, at: time + wait }), lastId);
  window.clearTimeout = (id) => timers.delete(id);
  window.passTime = (most) => {
    const [id, next] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
    if (!next || next.at > time + most) return void (time += most);
    time = Math.max(time, next.at);
    timers.delete(id);
    next.run();
  };
}

/** Runs in the page. `nextButton(luck)` is what a fair player of any game would press now; nothing means wait. */
export function learnToPlay() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const named = (pattern, within) =>
    all('button', within).find((one) => !one.disabled && pattern.test(one.ariaLabel ?? one.textContent));
  const seen = new Map();

  function inMemoryGame(luck) {
    const mover = all('[data-testid=seat][aria-current]')[0];
    if (!mover || / bot/.test(mover.textContent)) return undefined;
    const choice = named(luck < 0.5 ? /^Risk/ : /^Take/);
    if (choice) return choice;
    const [down, open] = [[], []];
    const cards = all('button.card');
    cards.forEach((card, index) => {
      const [, face, state] = card.ariaLabel.split(', ');
      if (face === 'face down') return down.push(index);
      seen.set(index, face);
      if (!['matched', 'taken', 'out'].includes(state)) open.push(face);
    });
    const twin = down.find((index) => open.length && open.every((face) => face === seen.get(index)));
    // With open cards none is face down.
    const left = down.length
      ? down.map((index) => cards[index])
      : cards.filter((card) => !/, matched$/.test(card.ariaLabel));
    return cards[twin] ?? left[Math.floor(luck * left.length)];
  }

  function inBingo(luck) {
    const [colour, flavour] = all('[data-testid=call]')[0]?.textContent.split(' ') ?? [];
    if (!colour) return named(/^Baryon Bingo!/);
    const buzzers = all('[data-testid=seat]').flatMap((seat) => {
      const slots = all('[data-testid=slot]', seat).map((slot) => slot.ariaLabel);
      const canUse = slots.includes(`${flavour}, empty`) && !slots.some((slot) => slot.endsWith(`, ${colour}`));
      return (canUse && named(/^Bary!/, seat)) || [];
    });
    return (luck < 0.9 && buzzers[0]) || named(/^Next quark/);
  }

  let guessedAt;
  function inLotto(luck) {
    const call = all('[data-testid=call]')[0]?.textContent;
    const open = call ? all('.lotto-square[aria-pressed=false]') : [];
    // Where the squares show another side than the call, only chance finds it: one try for each call, and after
    // the last as many as it takes.
    const guess = call === guessedAt && !named(/^No calls left/) ? undefined : open[Math.floor(luck * open.length)];
    guessedAt = call;
    const square = open.find(({ ariaLabel }) => ariaLabel.endsWith(`, ${call}`)) ?? guess;
    return named(/^Bingo!/) ?? square ?? named(/^Next call/);
  }

  function inStudy(luck) {
    const options = all('.study-next, .study-way-out, [data-testid=option]').filter((one) => one.checkVisibility());
    return options[Math.floor(luck * options.length)];
  }

  const WAYS = { 'button.card': inMemoryGame, '[data-testid=seat] .lotto-square': inLotto, '[data-step]': inStudy };
  window.nextButton = (luck) =>
    named(/^Resume$/) ?? (Object.entries(WAYS).find(([selector]) => all(selector).length)?.[1] ?? inBingo)(luck);

  window.isOver = () => !!document.querySelector('[data-over]');

  const SHOWN = `button.card, .bear-choice, .buzzer.bingo, [aria-current], .lotto-square[aria-pressed=true],
    [data-testid=slot], [data-testid=call], [data-testid=score], [data-testid=moves]`;
  /** All that the table shows of the game, but its clock. */
  window.readGame = () =>
    window.isOver()
      ? 'over'
      : all(SHOWN)
          .map((one) => one.ariaLabel ?? one.textContent)
          .join('; ');
}
