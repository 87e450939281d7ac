import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import { showsKeys, useKeys } from '../../ui/keys.ts';
import { say } from '../say.ts';
import { NextButton } from './buttons.tsx';
import { faceFor, type Scene } from './scene.ts';
import { useFaces } from './use-faces.ts';
import { useFocus } from './use-focus.ts';

/** All four have one size of type, by the longest. */
const sizeFor = (length: number): string => (length <= 10 ? 'large' : length <= 40 ? 'medium' : 'small');

/** Choose. Its cards lie face down while the cue is seen alone. */
export function Options({ scene, areShown }: { scene: Scene; areShown: boolean }): VNode {
  const { sitting, asking, entry, seed, reply } = scene;
  const options = useMemo(() => asking.options(entry, sitting.studies.learning, seed), [seed]);
  const faces = useFaces(options).map(
    (face, place) => face && faceFor(face, options[place]!, asking.answer(options[place]!)),
  );
  const group = useFocus<HTMLDivElement>([seed]);
  const isOpen = areShown && !reply;
  const [heard, setHeard] = useState<string>();
  /** A sound alone is played by the first press, and chosen by the second. */
  function pick(place: number): void {
    const option = options[place]!;
    if (!faces[place]?.listening || heard === seed + place) return void sitting.choose(option);
    setHeard(seed + place);
    say(asking.answer(option));
  }
  useKeys(Object.fromEntries(options.map((_, place) => [place + 1, isOpen ? () => pick(place) : undefined])));
  const longest = Math.max(...faces.map((face) => face?.name.length ?? 0));
  return (
    <>
      <div ref={group} tabIndex={-1} class={`study-options ${sizeFor(longest)}`}>
        {options.map((option, place) => {
          const face = faces[place];
          if (!areShown || !face) return <span class="card-back" />;
          const verdict = reply && (option === entry ? 'right' : option.id === reply.picked ? 'missed' : 'passed');
          return (
            <button
              type="button"
              class={verdict}
              data-testid="option"
              data-key={showsKeys.value && !reply ? place + 1 : undefined}
              disabled={!!reply}
              aria-pressed={face.listening && heard === seed + place}
              onClick={() => pick(place)}
            >
              {face.listening ? (
                <span class="study-sound" role="img" aria-label={`${face.name} ${place + 1}`}>
                  <Icon name="sound" />
                  {heard === seed + place && !reply && <Icon name="check" />}
                </span>
              ) : face.url ? (
                <img src={face.url} alt={face.name} draggable={false} />
              ) : (
                <bdi lang={face.lang} translate={false}>
                  {face.name}
                </bdi>
              )}
              {reply && verdict !== 'passed' && <Icon name={verdict === 'right' ? 'check' : 'close'} />}
            </button>
          );
        })}
      </div>
      <div class="study-row">{reply && <NextButton scene={scene} />}</div>
    </>
  );
}
