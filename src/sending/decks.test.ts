import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { bringBack } from '../backup/bring-back.ts';
import { Tablet } from '../backup/testing.ts';
import { changeDeck, setLanguage, swapSides } from '../decks/commands.ts';
import { loadPhoto, photoOn } from '../decks/photos.ts';
import { addPhoto, addWords, deckOf, dropEntry, editSide, jpegOf, photoOf, textsIn } from '../decks/testing.ts';
import { openBin } from '../storage/bin.ts';
import { everything, fillDisk, mendStorage, setClock, startDevice } from '../storage/testing.ts';
import { addDeck, noveltyOf } from './add-deck.ts';
import { packDeck } from './decks.ts';
import { cardsDigest, lessonId, openLessons } from './lessons.ts';
import { linkAround, linkTo, opened, PETS, wordsOf } from './testing.ts';

const dealt = { game: 'pairs', size: '4', deal: 'CLASS', open: true };
const ALL = ['der Hund/dog', 'die Katze/cat', 'die Maus/mouse', 'der Vogel/bird'];
const HORSE = { ...wordsOf('das Pferd=horse')[0], id: 'horse' };

/** Says what the offer said, and takes it. */
async function take(link: string, options?) {
  const sent = await opened(link);
  const novelty = await noveltyOf(sent);
  await addDeck(sent, options);
  return novelty;
}

const ofFormat2 = (...sides: string[]) => linkAround(JSON.stringify({ kind: 'deck', id: 'pets', name: 'pets', sides }));

let [teacher, pupil] = [new Tablet(), new Tablet()];
let day = 0;

function on<Answer>(tablet: Tablet, work: () => Answer | Promise<Answer>): Promise<Answer> {
  setClock(Date.parse('2027-01-01') + ++day * 86_400_000);
  return tablet.use(work);
}

beforeEach(async () => {
  [teacher, pupil] = [new Tablet(), new Tablet()];
  await on(teacher, () => addWords('pets', PETS));
});
afterEach(() => void vi.useRealTimers());

describe('only what is shown travels', () => {
  test('not the picture that a photo was cut from', async () => {
    await addPhoto('us', 'Gran');
    expect((await packDeck(await deckOf('us'))).media).toEqual([jpegOf('Gran')]);
    expect(await packDeck(await deckOf('ready-bingo'))).toEqual({ kind: 'deck', id: 'ready-bingo' });
  });

  test('not the name that format 2 took from a photo’s file', async () => {
    const photo = { version: 2, changedAt: 5, id: 'p', name: 'Emma at clinic', image: jpegOf('dog') };
    const entries = [{ id: 'a', sides: [{ picture: 'photo:p', name: 'dog' }, { text: 'Hund' }] }];
    await startDevice([
      ['photo/p', photo],
      ['words/old', { version: 2, changedAt: 5, id: 'old', name: 'Old', entries }],
    ]);
    const envelope = await packDeck(await deckOf('old'));
    expect(envelope.media).toEqual([jpegOf('dog')]);
    expect(JSON.stringify(envelope)).not.toContain('Emma');
  });
});

test('a deck that needs every part of an answer does so for the pupil too', async () => {
  await on(teacher, async () => changeDeck(await deckOf('pets'), { needsEveryPart: true }));
  const link = await on(teacher, () => linkTo('pets'));
  await on(pupil, () => take(link));
  expect((await on(pupil, () => deckOf('pets'))).needsEveryPart).toBe(true);
});

test('opening a deck and asking about it stores nothing', async () => {
  const link = await linkTo('pets', dealt);
  await startDevice();
  expect(await noveltyOf(await opened(link))).toBe('new');
  expect(await everything()).toEqual([]);
});

describe('versions', () => {
  const improve = async () => {
    await editSide('pets', '0', 1, 'the dog');
    await addWords('pets', [HORSE]);
    await dropEntry('pets', '2');
    return linkTo('pets');
  };
  const IMPROVED = ['der Hund/the dog', 'die Katze/cat', 'der Vogel/bird', 'das Pferd/horse'];

  test('last week’s link changes nothing, and its game can still be played', async () => {
    const old = await on(teacher, () => linkTo('pets', dealt));
    const later = await on(teacher, improve);
    for (const tablet of [teacher, pupil]) {
      await on(tablet, async () => {
        await take(later);
        expect([await take(old), await textsIn('pets')]).toEqual(['older', IMPROVED]);
        expect(cardsDigest((await openLessons()).get(lessonId(dealt))!)).toBe(
          cardsDigest((await opened(old)).lesson.cards),
        );
      });
    }
  });

  test('a later one updates the deck, keeps what was edited here, and bins what it drops', async () => {
    const old = await linkTo('pets');
    await on(pupil, async () => expect([await take(old), await take(old)]).toEqual(['new', 'same']));
    await on(pupil, () => editSide('pets', '0', 0, 'Hund'));
    const later = await on(teacher, improve);
    await on(pupil, async () => {
      expect([await take(later), await textsIn('pets')]).toEqual(['update', IMPROVED.with(0, 'Hund/the dog')]);
      expect((await openBin()).all).toMatchObject([{ label: { name: 'die Maus – mouse' } }]);
    });
  });

  test('an entry that was brought back reaches those who were sent its removal', async () => {
    const without = await on(teacher, improve);
    const again = await on(teacher, async () => (await bringBack((await openBin()).all[0]!), linkTo('pets')));
    await on(pupil, async () => {
      for (const link of [without, again, without]) await take(link);
      expect(await textsIn('pets')).toEqual(IMPROVED.toSpliced(2, 0, 'die Maus/mouse'));
    });
  });

  test('names, languages and swapped sides travel', async () => {
    const old = await linkTo('pets');
    const deck = await on(teacher, async () => {
      await swapSides(await deckOf('pets'));
      await setLanguage(await deckOf('pets'), 0, 'fr');
      await changeDeck(await deckOf('pets'), { name: 'Ours' });
      return deckOf('pets');
    });
    const later = await linkTo('pets');
    expect(deck.entries[0]!.sides).toEqual([
      { text: 'dog', lang: 'fr' },
      { text: 'der Hund', lang: 'de' },
    ]);
    await on(pupil, async () => {
      for (const link of [old, later, old]) await take(link);
      expect(await deckOf('pets')).toEqual(deck);
    });
  });

  test('a link of format 2 loses to any edit', async () => {
    expect([await take(ofFormat2('der Hunt', 'dog')), await textsIn('pets')]).toEqual(['older', ALL]);
    await on(pupil, async () => {
      await take(ofFormat2('a', '1'));
      await addWords('pets', [HORSE]);
      expect([await take(ofFormat2('b', '2')), await textsIn('pets')]).toEqual(['older', ['a/1', 'das Pferd/horse']]);
    });
  });

  test('between two links of format 2 a person chooses, and one with stamps needs no asking', async () => {
    const stamped = await linkTo('pets');
    await on(pupil, async () => {
      await take(ofFormat2('a', '1', 'b', '2'));
      expect([await take(ofFormat2('c', '3'), { keepsOurs: true }), await textsIn('pets')]).toEqual([
        'unordered',
        ['a/1', 'b/2'],
      ]);
      expect([await take(ofFormat2('c', '3')), await textsIn('pets')]).toEqual(['unordered', ['c/3']]);
      expect([await take(stamped), await textsIn('pets')]).toEqual(['update', ALL]);
    });
  });
});

describe('A fixes a typo, and B’s backup does not bring it back', () => {
  test.each<[string, (old: string) => Promise<unknown>]>([
    ['B only receives the old link', take],
    ['B sets a language', async () => setLanguage(await deckOf('pets'), 1, 'fr')],
    ['B swaps the sides', async () => swapSides(await deckOf('pets'))],
    ['B edits the other side', () => editSide('pets', '0', 0, 'Hund')],
  ])('%s', async (_, work) => {
    const old = await linkTo('pets');
    await on(pupil, () => take(old));
    await on(teacher, () => editSide('pets', '0', 1, 'the dog'));
    await on(pupil, () => work(old));
    await teacher.importFrom(pupil);
    expect((await textsIn('pets'))[0]!.split('/')).toContain('the dog');
  });

  test('nor does it destroy A’s uncropped photo, though B renames it', async () => {
    const link = await on(teacher, async () => (await addPhoto('us', 'Gran'), linkTo('us')));
    await on(pupil, async () => {
      await take(link);
      await editSide(
        'us',
        'Gran',
        0,
        { ...photoOf('Gran'), original: { whole: photoOf('Gran').id }, media: [] },
        'Granny',
      );
    });
    await teacher.importFrom(pupil);
    const [entry] = (await deckOf('us')).entries;
    expect(await textsIn('us')).toEqual(['Granny/Granny']);
    expect(await (await fetch((await loadPhoto(photoOn(entry!, entry!.sides[0])!))!.whole!)).text()).toBe('whole Gran');
  });
});

test('with no room for its photos, a deck is not added at all', async () => {
  await addPhoto('us', 'Gran');
  const link = await linkTo('us');
  await startDevice();
  fillDisk(1);
  await expect(take(link)).rejects.toMatchObject({ name: 'QuotaExceededError' });
  await mendStorage();
  expect(await everything()).toEqual([]);
});
