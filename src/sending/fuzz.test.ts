import fc from 'fast-check';
import { is } from 'valibot';
import { expect, test } from 'vitest';
import { isTooLong } from '../decks/entry.ts';
import { saveFormat } from '../storage/formats.ts';
import { KINDS } from '../storage/kinds.ts';
import { saveOf } from '../storage/testing.ts';
import { newLesson, setupOf } from './lessons.ts';
import { decode, findParcels } from './link.ts';
import type { Opened } from './open.ts';
import { linkAround, opened, sample, SAMPLES } from './testing.ts';

/** `npm test` always takes the same short way. `npm run soak` takes a new one, or that of CARD_DEN_SEED. */
const isSoak = import.meta.env.MODE === 'soak';
const plan = isSoak
  ? { seed: Number(process.env.CARD_DEN_SEED ?? Date.now()), numRuns: 20_000 }
  : { seed: 1, numRuns: 300 };
const timeout = isSoak ? 0 : 60_000;

const links = [2, 3].flatMap((version) => SAMPLES.map((name) => sample(name, version).trim()));
const envelopes = await Promise.all(links.map((link) => decode(findParcels(link)[0]!)));

/** Whether the store would read back what is kept of it. */
function isStorable(one: Opened): boolean {
  const stamps = { version: 3, changedAt: 1 };
  if (one.kind === 'result') {
    const lesson = { ...stamps, ...newLesson(one.dealt, { deck: one.deck }) };
    return is(KINDS.lessons.format, lesson) && is(KINDS.handIns.format, one.pupil) && !isTooLong(one.pupil.name);
  }
  if (one.kind === 'challenge') {
    const { dealt, cards, purpose } = one;
    return is(saveFormat, saveOf('a', ['kim'], { game: dealt.game, setup: setupOf(dealt), ...cards, purpose }));
  }
  const { own, lesson } = one;
  const isLessonSound = !lesson || is(KINDS.lessons.format, { ...stamps, ...newLesson(lesson.dealt, lesson.cards) });
  return (
    isLessonSound &&
    (!own || (is(KINDS.decks.format, own.deck) && own.entries.every((entry) => is(KINDS.entries.format, entry))))
  );
}

test('a damaged link is refused, or holds just what it held', { timeout }, async () => {
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.nat(3), fc.string({ maxLength: 2 }));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...links), fc.array(edit, { minLength: 1, maxLength: 3 }), async (link, edits) => {
      const damaged = edits.reduce(
        (text, [place, cut, added]) => [...text].toSpliced(place % text.length, cut, added).join(''),
        link,
      );
      const outcome = await opened(damaged);
      if (typeof outcome !== 'string') expect(outcome).toEqual(await opened(link));
    }),
    plan,
  );
});

/** Every object or list in a value, with each of its keys. */
const placesIn = (value: unknown): [Record<string, unknown>, string][] =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, part]) => [[value as Record<string, unknown>, key], ...placesIn(part)])
    : [];

test('a sound link around a wrong envelope is refused, or can be stored', { timeout }, async () => {
  const parts = envelopes.flatMap(placesIn).map(([owner, key]) => owner[key]);
  const odd = fc.constantFrom<unknown>(undefined, '', ' ', -1, 0.5, 1e99, '__proto__', 'constructor', 'x'.repeat(81));
  const change = fc.tuple(fc.noBias(fc.nat()), fc.oneof(odd, fc.constantFrom(...parts), fc.jsonValue({ maxDepth: 2 })));
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...envelopes),
      fc.array(change, { minLength: 1, maxLength: 2 }),
      async (whole, changes) => {
        const envelope = structuredClone(whole);
        for (const [place, value] of changes) {
          const places = placesIn(envelope);
          const [owner, key] = places[place % places.length]!;
          owner[key] = structuredClone(value);
        }
        const outcome = await opened(linkAround(JSON.stringify(envelope)));
        outcomes.add(typeof outcome === 'string' ? outcome : outcome.kind);
        return typeof outcome === 'string' || isStorable(outcome);
      },
    ),
    plan,
  );
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['deck', 'result', 'challenge', 'altered', 'newer', 'againstRules']),
  );
});
