import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { findNamesakes } from '../backup/identity.ts';
import type { Tablet } from '../backup/testing.ts';
import { dealCards } from '../decks/cards.ts';
import { range } from '../games/lists.ts';
import { rules } from '../games/pairs/rules.ts';
import { digest, luckFrom, shuffled } from '../games/random.ts';
import { replay, writeSteps } from '../games/steps.ts';
import { botMover, HOLD, playOut, setupOf } from '../games/testing.ts';
import { FrameReader } from '../sending/frames.ts';
import { dayOf } from '../storage/days.ts';
import { resultOf } from '../storage/testing.ts';
import { sitDown, workIn } from '../study/sitting.ts';
import { readMessage } from './message.ts';
import { answer, opening } from './showing.ts';
import { offerOf, take } from './taking.ts';

/** Shows a film to a camera that loses three frames in ten, and counts the frames until it has been read. */
export async function watch(film, seed = '') {
  const [reader, luck] = [new FrameReader(), luckFrom(seed)];
  for (const number of range(2000)) {
    const text = luck(number) < 0.3 ? undefined : await reader.take(film.frame(number));
    if (text !== undefined) return { text, frames: number + 1 };
  }
  throw new Error('The film cannot be read');
}

export async function messageOf({ film, file }) {
  return readMessage(film ? new Blob([(await watch(film)).text]) : file);
}

/** As somebody does who takes all namesakes for one person and leaves each tick as it is, unless they `choose`. */
export async function takeIn(message, choose = () => ({})) {
  const offer = await offerOf(message);
  const joins = [...findNamesakes(offer.ours.players, message.contents.players), ...offer.joined];
  await take(offer, { ...offer.suggested, joins, ...choose() });
  const back = await answer(message);
  return typeof back === 'string' ? undefined : back;
}

/** Gives each showing that was read, with its message. It is broken off after the `most`. */
export async function swap(first: Tablet, second: Tablet, { most = 10, choose = () => ({}) } = {}) {
  const read = [];
  for (let showing = await first.use(opening); showing && read.length < most;) {
    const message = await messageOf(showing);
    read.push({ ...showing, ...message });
    showing = await [first, second][read.length % 2].use(() => takeIn(message, choose));
  }
  return read;
}

/** Distinct words of the app's own texts, so that they compress no better than a real list. */
function wordsIn(language: string): string[] {
  const catalogue = readFileSync(new URL(`../../locales/${language}.po`, import.meta.url), 'utf8');
  const texts = catalogue.match(/^msgstr .*/gm).map((line) => line.slice(7));
  return shuffled([...new Set(texts.join().match(/\p{L}{4,}/gu))], language);
}

export function ordinaryPairs(count: number) {
  const [german, french] = [wordsIn('de'), wordsIn('fr')];
  return range(count).map((row) => ({
    id: `k7mq2x${row.toString(36)}`,
    sides: [
      { text: `${['der', 'die', 'das'][digest(german[row]) % 3]} ${german[row]}`, lang: 'de' },
      { text: french[row], lang: 'fr' },
    ],
  }));
}

/** A whole game of 8 pairs, by somebody who forgets and takes their time. */
export async function playedResult(player: string, seed: string, finishedAt: number) {
  const luck = luckFrom(seed);
  const code = (length) =>
    range(length)
      .map((at) => 'BCDFGHJKMNPQRSTVWXZ23456789'[Math.floor(27 * luck(`${length}/${at}`))])
      .join('');
  const setup = setupOf('8', 1, { deal: code(7) });
  const moves = [];
  playOut(rules, setup, [botMover(rules, { level: 'medium' })], (_, step) => moves.push(step));
  let at = 0;
  const steps = moves.map((step, place) => ({
    ...step,
    at: (at += step.by === 'table' ? HOLD + Math.floor(20 * luck(place)) : 400 + Math.floor(2500 * luck(place))),
  }));
  const written = writeSteps(steps);
  return resultOf(`${code(16).toLowerCase()}-${digest(written).toString(36)}`, [player], undefined, {
    ...(await dealCards(['animals', 'food', 'vehicles'][digest(seed) % 3], 8, setup.deal)),
    ...{ setup, steps: written, scores: rules.outcome(replay(rules, setup, steps)) },
    ...{ finishedAt, changedAt: finishedAt, day: dayOf(new Date(finishedAt)) },
  });
}

/** All of today's rounds in the deck, with one answer in six wrong. The clock must be a fake one. */
export async function studyToday(player: string, deck: string): Promise<void> {
  const luck = luckFrom(`${player}/${Date.now()}`);
  for (let asked = 0; ;) {
    const sitting = await sitDown(player, deck);
    const { due, fresh } = workIn(deck, sitting.studies);
    if (!due.length && !fresh.length) return;
    while (sitting.asked) {
      const { question, entry } = sitting.asked;
      vi.advanceTimersByTime(1500 + Math.floor(7000 * luck(`wait/${asked}`)));
      if (question.step === 'choose') await sitting.choose(entry);
      if (question.step === 'recall') await sitting.say(luck(asked) > 1 / 6);
      await sitting.next();
      asked++;
    }
  }
}
