import { plural, t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { shrinkPhoto, wholeOf } from '../../../device/photo-file.ts';
import { type Likeness, likenessOf, looksTheSame } from '../../../device/photo-likeness.ts';
import type { Deck } from '../../../storage/formats.ts';
import { addPhoto, readPhotos } from '../../../storage/photos.ts';
import { changeSetting } from '../../../storage/settings.ts';
import type { Unstamped } from '../../../storage/shelf.ts';
import { decks } from '../../../storage/shelves.ts';
import { announce } from '../../announce.ts';
import { firstName } from './photo-name.ts';
import { photoProblem } from './photo-problem.ts';

/** A deck that may not have been stored yet. */
export type Draft = Unstamped<Deck>;

interface Known {
  name: string;
  /** Absent for a photo from a backup that this browser cannot draw. */
  likeness?: Likeness;
}

/** Takes picked files into one deck, one at a time, so that only one large photo is ever in memory. */
export class Intake {
  /** Set while files are being taken in. */
  readonly progress = signal<{ done: number; of: number } | undefined>(undefined);
  /** A sentence for each file that was left out. */
  readonly skipped = signal<string[]>([]);
  private queue: File[] = [];
  private readonly known = new Map<string, Known>();

  constructor(private readonly draft: Draft) {}

  /** Files that are picked while others are under way join the queue. */
  async add(files: readonly File[]): Promise<void> {
    const { queue } = this;
    const isUnderWay = queue.length > 0;
    queue.push(...files);
    if (isUnderWay || !queue.length) return;
    this.skipped.value = [];
    // Photos may have been renamed since the last time.
    this.known.clear();
    const isWanted = (): boolean => this.queue === queue;
    for (const [done, file] of queue.entries()) {
      this.progress.value = { done, of: queue.length };
      const problem = await this.take(file, isWanted).catch(() => photoProblem('noPicture', file.name));
      if (!isWanted()) return;
      if (problem) this.skipped.value = [...this.skipped.value, problem];
    }
    announce(
      t`${plural({ photos: queue.length - this.skipped.value.length }, { one: '# photo', other: '# photos' })} added.`,
    );
    this.stop();
  }

  /** The photos that are already in stay. */
  readonly stop = (): void => {
    this.queue = [];
    this.progress.value = undefined;
  };

  private get deck(): Draft {
    return decks.get(this.draft.id) ?? { ...this.draft, photos: [] };
  }

  /** Answers with the reason if the file is left out. */
  private async take(file: File, isWanted: () => boolean): Promise<string | undefined> {
    const shrunk = await shrinkPhoto(file);
    if ('refusal' in shrunk) return photoProblem(shrunk.refusal, file.name);
    const likeness = await likenessOf(wholeOf(shrunk));
    const others = await this.photosInDeck();
    const twin = others.find((other) => other.likeness && looksTheSame(other.likeness, likeness));
    if (twin) return t`“${{ file: file.name }}” is already in this deck, as “${{ twin: twin.name }}”.`;
    if (!isWanted()) return undefined;
    // Whoever has just made a deck wants to play with it.
    if (!others.length) changeSetting('deck', this.draft.id);
    const name = firstName(
      file.name,
      others.map((other) => other.name),
    );
    const { id } = await addPhoto(this.deck, name, shrunk);
    this.known.set(id, { name, likeness });
    return undefined;
  }

  private async photosInDeck(): Promise<Known[]> {
    const unknown = await readPhotos(this.deck.photos.filter((id) => !this.known.has(id)));
    for (const photo of unknown.filter((one) => !!one)) {
      this.known.set(photo.id, { name: photo.name, likeness: await likenessOf(wholeOf(photo)).catch(() => undefined) });
    }
    return this.deck.photos.flatMap((id) => this.known.get(id) ?? []);
  }
}
