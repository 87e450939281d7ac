import { plural, t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { saveEntries } from '../../../decks/commands.ts';
import { type Deck, picturePair } from '../../../decks/deck.ts';
import { loadPhoto, newPhoto, photoOn, pictureOf, withOriginals } from '../../../decks/photos.ts';
import { resolveDeck } from '../../../decks/resolve.ts';
import { shrinkPhoto, wholeOf } from '../../../device/photo-file.ts';
import { type Likeness, likenessOf, looksTheSame } from '../../../device/photo-likeness.ts';
import { newId } from '../../../storage/ids.ts';
import { changeSetting } from '../../../storage/settings.ts';
import { wordsOf } from '../../../storage/sides.ts';
import { announce } from '../../announce.ts';
import { firstName } from './photo-name.ts';
import { noRoomText, photoProblem } from '../../deck-parts/photo-problem.ts';

/** Takes picked files into one deck, one at a time, so that only one large photo is ever in memory. */
export class Intake {
  /** Set while files are being taken in. */
  readonly progress = signal<{ done: number; of: number } | undefined>(undefined);
  /** A sentence for each file that was left out. */
  readonly skipped = signal<string[]>([]);
  private queue: File[] = [];
  /** By entry. Nothing for a photo from a backup that this browser cannot draw. */
  private readonly likenesses = new Map<string, Likeness | undefined>();

  /** The deck may not have been stored yet. */
  constructor(private readonly draft: Deck) {}

  /** Files that are picked while others are under way join the queue. */
  async add(files: readonly File[]): Promise<void> {
    const { queue } = this;
    const isUnderWay = queue.length > 0;
    queue.push(...files);
    if (isUnderWay || !queue.length) return;
    this.skipped.value = [];
    const isWanted = (): boolean => this.queue === queue;
    let added = 0;
    for (const [done, file] of queue.entries()) {
      this.progress.value = { done, of: queue.length };
      const problem = await this.take(file, isWanted).catch(() => photoProblem('noPicture', file.name));
      if (!isWanted()) return;
      if (problem) this.skipped.value = [...this.skipped.value, problem];
      else added++;
      if (problem !== noRoomText()) continue;
      const left = plural({ photos: queue.length - done }, { one: '# photo', other: '# photos' });
      this.skipped.value = [...this.skipped.value, t`Not added: ${left}.`];
      break;
    }
    announce(t`${plural({ photos: added }, { one: '# photo', other: '# photos' })} added.`);
    this.stop();
  }

  /** The photos that are already in stay. */
  readonly stop = (): void => {
    this.queue = [];
    this.progress.value = undefined;
  };

  /** Answers with the reason if the file is left out. */
  private async take(file: File, isWanted: () => boolean): Promise<string | undefined> {
    const shrunk = await shrinkPhoto(file);
    if ('refusal' in shrunk) return photoProblem(shrunk.refusal, file.name);
    const likeness = await likenessOf(wholeOf(shrunk));
    const deck = (await resolveDeck(this.draft.id)) ?? { ...this.draft, entries: [] };
    const twin = await this.twinIn(deck, likeness);
    if (twin !== undefined) return t`“${{ file: file.name }}” is already in this deck, as “${{ twin }}”.`;
    if (!isWanted()) return undefined;

    const photo = newPhoto(shrunk);
    const names = deck.entries.map(({ sides }) => wordsOf(sides[0]));
    const entry = picturePair(newId(), { picture: pictureOf(photo), name: firstName(file.name, names) });
    try {
      await saveEntries(deck, [withOriginals(entry, [photo])], photo.media);
    } catch {
      return noRoomText();
    }
    this.likenesses.set(entry.id, likeness);
    // Whoever has just made a deck wants to play with it.
    if (!deck.entries.length) changeSetting('deck', deck.id);
    return undefined;
  }

  /** The name of the deck's photo that looks the same. */
  private async twinIn({ entries }: Deck, likeness: Likeness): Promise<string | undefined> {
    for (const entry of entries) {
      const [side] = entry.sides;
      if (!this.likenesses.has(entry.id)) {
        const photo = photoOn(entry, side);
        const picture = photo && (await loadPhoto(photo));
        this.likenesses.set(entry.id, picture && (await likenessOf(wholeOf(picture)).catch(() => undefined)));
      }
      const other = this.likenesses.get(entry.id);
      if (other && looksTheSame(other, likeness)) return wordsOf(side);
    }
    return undefined;
  }
}
