import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Deck } from '../../decks/deck.ts';
import { directionOf, language } from '../../language/language.ts';
import { isolated } from '../../language/texts.ts';
import type { Face } from '../../pictures/pictures.ts';
import { charactersOf } from '../../storage/characters.ts';
import type { Plan } from '../../storage/study-formats.ts';
import { isSpelling, otherCount, partWithin } from '../../study/course.ts';
import { Choice } from '../../ui/Choice.tsx';
import './choices.css';
import { useFaces } from './use-faces.ts';

/** The choices that Study and its paper share. */

const LONGEST_SAMPLE = 16;

/** A picture's name may be the very word that it is paired with. */
function sampleOf({ name, url }: Face): string {
  const letters = charactersOf(url ? t({ message: 'Picture', comment: 'A side of a card that is no text' }) : name);
  return letters.length > LONGEST_SAMPLE ? `${letters.slice(0, LONGEST_SAMPLE - 1).join('')}…` : letters.join('');
}

interface DirectionProps {
  deck: Deck;
  side: 0 | 1;
  onChange(side: 0 | 1): void;
}

/** Shown by an entry of the deck. A spelling list has only one. */
export function DirectionChoice({ deck, side, onChange }: DirectionProps): VNode | null {
  const sample = deck.entries.find((entry) => !isSpelling(entry));
  const [face] = useFaces(sample ? [sample] : []);
  if (!face) return null;
  const texts = [face, face.twin!].map((one) => isolated(sampleOf(one)));
  // The mark makes the line run as the app does, whatever script its first word is in.
  const [mark, arrow] = directionOf(language.value) === 'rtl' ? ['\u200f', '←'] : ['\u200e', '→'];
  const options = ([1, 0] as const).map((place) => ({
    value: otherCount(deck, place),
    label: `${mark}${texts[1 - place]} ${arrow} ${texts[place]}`,
  }));
  return (
    <Choice
      title={t({ message: 'Direction', comment: 'Which side of a pair is asked for' })}
      look="pills"
      value={side}
      {...{ options, onChange }}
    />
  );
}

interface EndProps {
  title: string;
  deck: Deck;
  place: number;
  onChange(place: number): void;
}

function PartEnd({ title, deck, place, onChange }: EndProps): VNode {
  const id = useId();
  const [face] = useFaces([deck.entries[place - 1]!]);
  const most = deck.entries.length;

  function change(input: HTMLInputElement): void {
    const wanted = Number.isNaN(input.valueAsNumber)
      ? place
      : Math.min(Math.max(1, Math.round(input.valueAsNumber)), most);
    input.value = String(wanted);
    onChange(wanted);
  }

  return (
    <div class="labelled part-end">
      <label for={id}>{title}</label>
      <input
        id={id}
        class="field"
        type="number"
        inputMode="numeric"
        min={1}
        max={most}
        ref={(input) => void (input && input !== document.activeElement && (input.value = String(place)))}
        aria-describedby={`${id}-word`}
        onChange={({ currentTarget }) => change(currentTarget)}
      />
      <small id={`${id}-word`} class="soft" translate={false}>
        <bdi lang={face?.lang}>{face?.name}</bdi>
      </small>
    </div>
  );
}

/** What a part grows to when its start is moved past its end. */
const USUAL_PART = 10;

interface PartProps {
  deck: Deck;
  part: Plan['part'];
  onChange(part: Plan['part']): void;
}

/** No part stands for the whole deck, whatever is added to it later. */
export function PartChoice({ deck, part, onChange }: PartProps): VNode {
  const most = deck.entries.length;
  const [first, last] = partWithin(deck, part) ?? [1, most];
  const choose = (from: number, to: number): void => onChange(from === 1 && to === most ? undefined : [from, to]);
  return (
    <fieldset>
      <legend class="row-title">{t`Part of the deck`}</legend>
      <div class="field-pairs">
        <PartEnd
          title={t({ message: 'From', comment: 'Before the number of the first pair of a part' })}
          deck={deck}
          place={first}
          onChange={(from) => choose(from, from > last ? Math.min(most, from + USUAL_PART - 1) : last)}
        />
        <PartEnd
          title={t`Up to`}
          deck={deck}
          place={last}
          onChange={(to) => choose(to < first ? Math.max(1, to - USUAL_PART + 1) : first, to)}
        />
      </div>
    </fieldset>
  );
}
