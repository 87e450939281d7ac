import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { setLanguage, swapSides } from '../decks/commands.ts';
import { resolveDeck } from '../decks/resolve.ts';
import { addPhoto, addWords, dropEntry, editSide, photoOf } from '../decks/testing.ts';
import { addDeck } from '../sending/add-deck.ts';
import { linkTo, opened } from '../sending/testing.ts';
import { readMedia } from '../storage/media.ts';
import { mediaOfSide, originalOf, photoOf as photoIdOf, wordsOf } from '../storage/sides.ts';
import { entryOf, setClock } from '../storage/testing.ts';
import type { Backup } from './format.ts';
import { importBackup } from './import.ts';
import { Tablet } from './testing.ts';

const DEEDS = [
  'add',
  'same',
  'text',
  'text',
  'photo',
  'addPhoto',
  'swap',
  'language',
  'remove',
  'receive',
  'receive',
  'import',
  'cross',
];
const event = fc.record({
  tablet: fc.nat(2),
  deed: fc.constantFrom(...DEEDS),
  deck: fc.constantFrom('words', 'words', 'photos'),
  choice: fc.nat(50),
});

const HOUR = 3_600_000;
const START = Date.parse('2027-01-01');
const decksNow = async () => [await resolveDeck('words'), await resolveDeck('photos')];

/** Each takes the other's backup as it was before either imported. */
async function cross(one: Tablet, other: Tablet) {
  const backups = [await one.backup(), await other.backup()];
  return [await one.importFrom(backups[1]!), await other.importFrom(backups[0]!)];
}

afterEach(() => void vi.useRealTimers());

test('three devices that edit, send and cross backups agree once all have met, and lose and double nothing', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(event, { minLength: 20, maxLength: 30 }), async (events) => {
      const tablets = [new Tablet(), new Tablet(), new Tablet()];
      /** By deck, entry and the side as it was made: what the latest edit put there. */
      const latest = new Map<string, string>();
      const removed = new Set<string>();
      const [links, backups]: [string[], Backup[]] = [[], []];

      setClock(START);
      await tablets[0]!.use(async () => {
        await addWords('words', [entryOf('a'), entryOf('b')]);
        await addPhoto('photos', 'p');
        links.push(await linkTo('words'), await linkTo('photos'));
      });
      await tablets[1]!.importFrom(tablets[0]!);
      await tablets[2]!.use(async () => {
        for (const link of links) await addDeck(await opened(link));
      });

      for (const [index, { tablet, deed, deck: id, choice }] of events.entries()) {
        setClock(START + (index + 1) * 9 * HOUR);
        const pick = (items) => items[choice % items.length];
        const fresh = `n${index}`;
        if (deed === 'cross') await cross(tablets[tablet]!, tablets[(tablet + 1) % 3]!);
        await tablets[tablet]!.use(async () => {
          const [words, deck] = [(await resolveDeck('words'))!, (await resolveDeck(id))!];
          const [entry, side] = [pick(deck.entries), deck.isPictures ? 0 : choice % 2];
          const ids = entry ? [entry.id, ...(entry.sameAs ?? [])] : [];

          if (deed === 'add') await addWords('words', [entryOf(fresh)]);
          if (deed === 'addPhoto') await addPhoto('photos', fresh);
          if (deed === 'add' || deed === 'addPhoto')
            latest.set(deed === 'add' ? `words/${fresh}/${Number(!!words.isSwapped)}` : `photos/${fresh}/0`, fresh);
          if (deed === 'same') {
            const sides = [{ text: 'same' }, { text: 'SAME' }];
            await addWords('words', [{ id: fresh, sides: words.isSwapped ? sides.reverse() : sides }]);
          }
          if (entry && (deed === 'text' || deed === 'photo')) {
            await editSide(id, entry.id, side, deed === 'text' && !deck.isPictures ? fresh : photoOf(fresh), fresh);
            for (const one of ids) latest.set(`${id}/${one}/${side ^ Number(!!deck.isSwapped)}`, fresh);
          }
          if (entry && deed === 'remove') {
            await dropEntry(id, entry.id);
            for (const one of ids) removed.add(`${id}/${one}`);
          }
          if (deed === 'swap') await swapSides(words);
          if (deed === 'language') await setLanguage(words, choice % 2, pick(['de', 'fr', undefined]));
          if (deed === 'receive') await addDeck(await opened(pick(links)));
          if (deed === 'import' && backups.length) await importBackup(pick(backups));
          links.push(await linkTo(id));
        });
        if (index % 4 === 0) backups.push(await tablets[tablet]!.backup());
      }

      setClock(START + 1000 * HOUR);
      const meet = async () => [
        ...(await cross(tablets[0]!, tablets[1]!)),
        ...(await cross(tablets[1]!, tablets[2]!)),
        ...(await cross(tablets[0]!, tablets[2]!)),
      ];
      await meet();
      expect((await meet()).flatMap((plan) => Object.values(plan).flat())).toEqual([]);

      const agreed = await tablets[0]!.use(decksNow);
      for (const tablet of tablets) {
        await tablet.use(async () => {
          expect(await decksNow()).toEqual(agreed);
          for (const entry of agreed.flatMap((deck) => deck!.entries)) {
            const wholes = entry.sides.flatMap((side) =>
              photoIdOf(side) ? originalOf(entry, photoIdOf(side)!).whole : [],
            );
            expect(await readMedia([...entry.sides.flatMap(mediaOfSide), ...wholes])).not.toContain(undefined);
          }
        });
      }
      for (const deck of agreed) {
        const looks = deck!.entries.map(({ sides }) => sides.map(wordsOf).join('/'));
        expect(new Set(looks).size).toBe(looks.length);
      }
      for (const [place, text] of latest) {
        const [id, entryId, side] = place.split('/');
        const deck = agreed.find((one) => one!.id === id)!;
        const entry = deck.entries.find((one) => one.id === entryId || one.sameAs?.includes(entryId!));
        // What somebody removed comes back only if another device still has it, and then as that has it.
        if (!removed.has(`${id}/${entryId}`))
          expect(wordsOf(entry!.sides[Number(side) ^ Number(!!deck.isSwapped)]!)).toBe(text);
      }
    }),
    { numRuns: 20, endOnFailure: true },
  );
});
