import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealFrom } from '../decks/cards.ts';
import { faceOfEntry } from '../decks/faces.ts';
import { entriesOf } from '../decks/testing.ts';
import { rules as caller } from '../games/lotto/caller/rules.ts';
import { cardOf, FREE } from '../games/lotto/cards.ts';
import { paper } from '../games/lotto/paper/paper.tsx';
import { poolOf } from '../games/lotto/pool.tsx';
import { countFaces, leastFaces, markedSide } from '../games/lotto/sizes.ts';
import { setupOf } from '../games/testing.ts';
import { packPool, unpackPool } from './pool-link.ts';

/** Few enough that many repeat, on either side and in either case. */
const word = fc.tuple(fc.constantFrom('w', 'W', '語', '&é=#'), fc.nat(25)).map((parts) => parts.join(''));
const pairs = fc.array(fc.tuple(word, word), { minLength: 9, maxLength: 70, size: 'max' });

const facesOf = (entries) => entries.map((entry) => faceOfEntry(entry));
const textsOn = (card, squares) => card.map((group) => (group === FREE ? null : squares[group].name));

test('a call fits at most one square, and paper, phone and the caller agree on every card', async () => {
  const choices = [fc.constantFrom('3', '4', '5'), fc.constantFrom('first', 'second'), fc.nat()];
  const agrees = async (pairs, size, call, code) => {
    const deck = { id: 'words', name: 'Words', entries: entriesOf(...pairs.map((pair) => pair.join('/'))) };
    const entries = dealFrom(deck, countFaces(size), `D${code}`, leastFaces(size))?.entries;
    fc.pre(!!entries);
    const setup = setupOf(size, 0, { deal: `D${code}`, options: { call }, groups: entries.length });
    const marked = markedSide(setup);
    const { calls, squares } = poolOf({ size, call }, facesOf(entries));
    const sent = await unpackPool(packPool(entries, marked));
    const phone = {
      set: { size, deal: setup.deal, groups: sent.length },
      ...poolOf({ size, call: 'first' }, facesOf(sent)),
    };
    const checking = caller.play(caller.deal(setup), { at: 0, by: 'table', action: 'check' });

    for (const [index, printed] of paper.pile({ setup, faces: facesOf(entries) }, 12, 4).cards.entries()) {
      const { props } = printed.props.children[1];
      const onPaper = textsOn(props.card, props.squares);
      const { checked } = caller.play(checking, { at: 0, by: 'table', action: index + 1 });
      expect(textsOn(checked.card, squares)).toEqual(onPaper);
      expect(textsOn(cardOf(phone.set, index + 1), phone.squares)).toEqual(onPaper);
      const mostFitting = Math.max(
        ...calls.map(({ name }) => {
          const answers = entries.filter(({ sides }) => sides[1 - marked].text.toLowerCase() === name.toLowerCase());
          const fitting = answers.map(({ sides }) => sides[marked].text.toLowerCase());
          return onPaper.filter((text) => fitting.includes(text?.toLowerCase())).length;
        }),
      );
      expect(mostFitting).toBe(1);
    }
  };
  await fc.assert(fc.asyncProperty(pairs, ...choices, agrees), { numRuns: 40 });
});

test('a link holds no photo, and one that is cut off or changed gives no card', async () => {
  const link = packPool(entriesOf('Hund/dog', 'Katze/cat'), 1);
  expect((await unpackPool(link)).map(({ sides }) => sides[0].text)).toEqual(['dog', 'cat']);
  for (const broken of ['', link.slice(0, -4), `${link.slice(0, 9)}AA${link.slice(11)}`, '%%']) {
    expect(await unpackPool(broken)).toBeUndefined();
  }
  const named = [{ id: 'a', sides: [{ picture: 'photo:abc' }, { text: 'Granny' }] }];
  expect([packPool(named, 0), packPool(named, 1)]).toEqual([undefined, expect.any(String)]);
});
