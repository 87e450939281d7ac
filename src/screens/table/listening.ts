import { t } from '@lingui/core/macro';
import { hasVoice } from '../../device/speech.ts';
import { language } from '../../language/language.ts';
import { type Face, sideOf } from '../../pictures/pictures.ts';

/** Which of a table's faces are listening cards. Each function takes a group's face, and gives it with its twin. */

const sidesOf = (face: Face): [Face, Face] => [{ ...face, twin: undefined }, sideOf(face, 1)];
const joined = ([face, twin]: Face[]): Face => ({ ...face!, twin });

export const hasListening = (faces: readonly Face[] = []): boolean =>
  faces.some((face) => face.listening || face.twin?.listening);

/** Text is hidden before a picture, then what is recorded, then what is foreign. Below zero, it cannot be heard. */
function rankOf({ url, sound, lang, isUnnamed }: Face): number {
  if (!sound && (isUnnamed || !hasVoice(lang))) return -1;
  const isForeign = !!lang && lang.split('-')[0] !== language.value.split('-')[0];
  return (url ? 0 : 4) + (sound ? 2 : 0) + (isForeign ? 1 : 0);
}

/** With one side heard and not seen, if either can be heard. */
export function byEar(face: Face): Face {
  const sides = sidesOf(face);
  const [first, second] = sides.map(rankOf) as [number, number];
  if (hasListening([face]) || Math.max(first, second) < 0) return face;
  // Bear in Mind's lone cards are first sides, so of two pictures that one stays.
  const place = first > second || (first === second && !face.url) ? 0 : 1;
  const { name, lang, sound, isUnnamed } = sides[place];
  const twin = sides[1 - place]!;
  const saysTheSame = twin.name === name;
  const heard: Face = {
    name: t`Sound`,
    lang,
    sound: sound ?? (saysTheSame ? twin.sound : undefined),
    speaks: true,
    listening: { words: isUnnamed ? undefined : name },
  };
  // A twin that said the same would leave nothing to match.
  const seen = saysTheSame ? { ...twin, sound: undefined, speaks: false } : twin;
  return joined(place ? [seen, heard] : [heard, seen]);
}

/** A listening card whose sound is gone looks like its twin, so that the game can still be won. */
export function withoutSounds(face: Face, lost: readonly string[]): Face {
  const isLost = ({ sound }: Face): boolean => !!sound && lost.includes(sound);
  const sides = sidesOf(face);
  if (!sides.some(isLost)) return face;
  const standIn = (side: Face, place: number): Face =>
    side.listening ? { ...sides[1 - place]!, side: side.side } : { ...side, sound: undefined };
  return joined(sides.map((side, place) => (isLost(side) ? standIn(side, place) : side)));
}
