import { type Deck, type DeckEntry, idsOf } from '../decks/deck.ts';
import { shuffled } from '../games/random.ts';
import { formsOf, withoutBrackets } from '../language/brackets.ts';
import type { Side } from '../storage/formats.ts';
import type { Question, Way } from '../storage/study-formats.ts';
import { sidesOf } from './course.ts';
import { essenceOf, isRight, type Strictness } from './judge.ts';
import type { Learning } from './knowledge.ts';
import { lettersOf, specialLetters, tilesFor, toWrite } from './letters.ts';
import { meaningsOf } from './meanings.ts';
import { rivalsOf } from './mix-ups.ts';

const MOST_OPTIONS = 4;
/** In letters. A longer answer is turned. */
const LONGEST = 40;
const MOST_TILES = 20;
/** How many answers lend their letters as spare tiles. */
const LENDERS = 12;

/** A side with a sound may have no text. */
const textOf = (side: Side): string => ('text' in side ? side.text : '');

/** One deck, asked in one direction. */
export class Asking {
  private readonly byId: Map<string, DeckEntry>;
  private byCue?: Map<string, DeckEntry[]>;
  private special?: string[];

  constructor(
    readonly deck: Deck,
    private readonly side: Question['side'],
  ) {
    this.byId = new Map(deck.entries.flatMap((entry) => idsOf(entry).map((id) => [id, entry])));
  }

  entry(id: string): DeckEntry | undefined {
    return this.byId.get(id);
  }

  cue(entry: DeckEntry): Side {
    return sidesOf(this.deck, entry, this.side).cue;
  }

  answer(entry: DeckEntry): Side {
    return sidesOf(this.deck, entry, this.side).answer;
  }

  strictness({ lang }: Side): Strictness {
    return { lang, keepsCase: this.deck.keepsCase, needsEveryPart: this.deck.needsEveryPart };
  }

  /** Everything that a side could be taken for, the whole first: each of its meanings, and a picture's name. */
  private looks(side: Side): string[] {
    const words = 'text' in side ? side.text : (side.name ?? '');
    const forms = words ? [words, ...meaningsOf(words)].flatMap(formsOf) : [];
    const media = 'picture' in side ? [`\n${side.picture}`] : words ? [] : [`\n${side.sound}`];
    return [...media, ...forms.map((form) => essenceOf(form, this.strictness(side)))];
  }

  /** The entry, and the others whose cue could be taken for its own. */
  private withLikeCue(entry: DeckEntry): DeckEntry[] {
    if (!this.byCue) {
      this.byCue = new Map();
      for (const one of this.deck.entries)
        for (const look of this.looks(this.cue(one)))
          (this.byCue.get(look) ?? this.byCue.set(look, []).get(look)!).push(one);
    }
    return [...new Set(this.looks(this.cue(entry)).flatMap((look) => this.byCue!.get(look)!))];
  }

  /** Brackets tell `bank (river)` from `bank (money)`. */
  private withSameCue(entry: DeckEntry): DeckEntry[] {
    const wholeOf = (one: DeckEntry): string | undefined => this.looks(this.cue(one))[0];
    return this.withLikeCue(entry).filter((one) => wholeOf(one) === wholeOf(entry));
  }

  accepts(entry: DeckEntry, typed: string): boolean {
    const fits = (one: DeckEntry): boolean => {
      const answer = this.answer(one);
      return !!textOf(answer) && isRight(typed, textOf(answer), this.strictness(answer));
    };
    return fits(entry) || this.withSameCue(entry).some(fits);
  }

  /** The entry whose answer this is. */
  ownerOf(typed: string): DeckEntry | undefined {
    const lower = typed.trim().toLowerCase();
    return lower ? this.deck.entries.find((one) => textOf(this.answer(one)).toLowerCase() === lower) : undefined;
  }

  /** The entry among wrong ones, no two of which are alike. */
  options(entry: DeckEntry, learning: Learning, seed: string): DeckEntry[] {
    const taken = new Set(this.withLikeCue(entry).flatMap((one) => this.looks(this.answer(one))));
    const mixedUp = rivalsOf(learning, this.deck.id, entry).flatMap(([id]) => this.entry(id) ?? []);
    const options = [entry];
    for (const other of [...mixedUp, ...shuffled(this.deck.entries, `${seed}/wrong`)]) {
      const looks = this.looks(this.answer(other));
      if (looks.some((look) => taken.has(look)) || this.accepts(entry, textOf(this.answer(other)))) continue;
      for (const look of looks) taken.add(look);
      if (options.push(other) === MOST_OPTIONS) break;
    }
    return shuffled(options, seed);
  }

  /** The least that has to be written. Empty for a picture or a sound. */
  toWrite(entry: DeckEntry): string {
    const answer = this.answer(entry);
    return toWrite(textOf(answer), this.strictness(answer));
  }

  way(entry: DeckEntry, wanted: Way = 'type'): Way {
    const { length } = lettersOf(this.toWrite(entry));
    const isLong = lettersOf(withoutBrackets(textOf(this.answer(entry)))).length > LONGEST;
    return !length || isLong || (wanted === 'tiles' && length > MOST_TILES) ? 'turn' : wanted;
  }

  tiles(entry: DeckEntry, seed: string): string[] {
    const lenders = shuffled(this.deck.entries, seed).slice(0, LENDERS);
    const texts = lenders.map((one) => this.toWrite(one));
    return tilesFor(this.toWrite(entry), texts, seed);
  }

  specialLetters(): string[] {
    const answers = this.deck.entries.map((entry) => this.answer(entry));
    return (this.special ??= specialLetters(answers.map(textOf), this.strictness(answers[0]!)));
  }
}
