import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { spacedLike } from '../../study/letters.ts';
import { RoundButton } from '../../ui/Icon.tsx';
import { checkText, NextButton, WayOut } from './buttons.tsx';
import type { Scene } from './scene.ts';
import { useFocus } from './use-focus.ts';

/** A tile that has been laid leaves a dent, and a second tap there takes it back. */
export function Tiles({ scene, onBegin }: { scene: Scene; onBegin(): void }): VNode {
  const { sitting, asking, entry, seed, reply } = scene;
  const tiles = useMemo(() => asking.tiles(entry, seed), []);
  const [laid, setLaid] = useState<number[]>([]);
  const group = useFocus<HTMLDivElement>([]);
  const { lang } = asking.answer(entry);
  const letters = laid.map((place) => tiles[place]!);
  const word = reply?.typed ?? spacedLike(asking.toWrite(entry), letters);

  function toggle(place: number): void {
    setLaid(laid.includes(place) ? laid.filter((other) => other !== place) : [...laid, place]);
    onBegin();
  }

  return (
    <>
      <div class="study-row">
        <output class="study-word" lang={lang} dir="auto" translate={false}>
          {word}
        </output>
        <RoundButton
          icon="left"
          label={t`Take back a letter`}
          disabled={!!reply}
          onClick={() => setLaid(laid.slice(0, -1))}
        />
      </div>
      <div ref={group} tabIndex={-1} class="study-tiles" lang={lang} translate={false}>
        {tiles.map((letter, place) => (
          <button
            type="button"
            class="letter-tile"
            aria-pressed={laid.includes(place)}
            disabled={!!reply}
            onClick={() => toggle(place)}
          >
            {letter}
          </button>
        ))}
      </div>
      <div class="study-row">
        <WayOut scene={scene} />
        {reply ? (
          <NextButton scene={scene} />
        ) : (
          <button
            type="button"
            class="button honey big study-next"
            disabled={!word}
            onClick={() => void sitting.write(word)}
          >
            {checkText()}
          </button>
        )}
      </div>
    </>
  );
}
