import fc from 'fast-check';
import { safeParse } from 'valibot';
import { expect, test } from 'vitest';
import { read, SAMPLE_BACKUP } from '../backup/testing.ts';
import { rules as caller } from '../games/baryon-bingo/caller/rules.ts';
import { rules as bingo } from '../games/baryon-bingo/rules.ts';
import { rules as bear } from '../games/bear-in-mind/rules.ts';
import { rules as pairs } from '../games/pairs/rules.ts';
import { BadSteps } from '../games/steps.ts';
import { saveFormat } from '../storage/formats.ts';
import { seated } from './testing.ts';

const RULES = { pairs, bear, bingo, 'bingo-caller': caller };
const { saves } = await read(SAMPLE_BACKUP);

const pathsIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
    : [];

function withValue(save, path, value) {
  const copy = structuredClone(save);
  path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
  return copy;
}

const word = fc
  .tuple(
    fc.nat(5000),
    fc.constantFrom('t', 0, 1, 5, 9),
    fc.oneof(fc.nat(40), fc.constantFrom(...'hide take risk call close next bary bingo pause constructor'.split(' '))),
  )
  .map((parts) => parts.join(':'));

const spoiled = fc.constantFrom(...saves).chain((save) => {
  const words = save.steps.split(' ');
  return fc.oneof(
    fc
      .tuple(
        fc.constantFrom(...pathsIn(save)),
        fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(7), fc.constantFrom(undefined, ...Object.keys(RULES))),
      )
      .map(([path, value]) => withValue(save, path, value)),
    fc
      .tuple(fc.nat(words.length), fc.nat(3), fc.array(fc.oneof(word, fc.string()), { maxLength: 3 }))
      .map(([at, gone, others]) => ({ ...save, steps: words.toSpliced(at, gone, ...others).join(' ') })),
  );
});

test('a spoiled save opens as a game, or is refused by its format or as bad steps', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(spoiled, (record) => {
      const { success, output } = safeParse(saveFormat, record);
      if (!success) return void outcomes.add('format');
      try {
        expect(seated(RULES[output.game], output).session.seconds.value).toBeGreaterThanOrEqual(0);
        outcomes.add('opens');
      } catch (cause) {
        if (!(cause instanceof BadSteps)) throw cause;
        outcomes.add('steps');
      }
    }),
    { numRuns: 5000 },
  );
  expect([...outcomes].sort()).toEqual(['format', 'opens', 'steps']);
});
