import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isSpelling } from '../../study/course.ts';
import { lettersOf } from '../../study/letters.ts';
import { BigCard } from './BigCard.tsx';
import { NextButton } from './buttons.tsx';
import { Options } from './Options.tsx';
import { isDictated, type Scene } from './scene.ts';
import { Tiles } from './Tiles.tsx';
import { Turning } from './Turning.tsx';
import { Typing } from './Typing.tsx';
import { useVoice } from './use-voice.ts';

/** In milliseconds: how long the cue is seen alone, and a word to spell before it is covered. */
const CUE_ALONE = 900;
const LOOK = 1500;
const LOOK_A_LETTER = 150;

/** A switch that is off again with each new question. */
function useOnceFor(seed: string): [boolean, () => void] {
  const [onFor, setOnFor] = useState<string>();
  return [onFor === seed, () => setOnFor(seed)];
}

export function Question({ scene }: { scene: Scene }): VNode {
  const { question, entry, asking, way, seed, reply } = scene;
  const { step } = question;
  const [looks, setLooks] = useState(0);
  const [hasLooked, endLook] = useOnceFor(`${seed}/${looks}`);
  const [hasTurned, turn] = useOnceFor(seed);
  const isTurned = step === 'meet' || hasTurned || !!reply;
  const isHeard = isDictated(entry, asking.cue(entry));
  const mustLook = isSpelling(entry) && !isHeard;
  useVoice(scene, isTurned);

  useEffect(() => {
    if (step === 'meet' || (step === 'recall' && !mustLook)) return undefined;
    const timeout = setTimeout(
      endLook,
      mustLook ? LOOK + LOOK_A_LETTER * lettersOf(asking.toWrite(entry)).length : CUE_ALONE,
    );
    return () => clearTimeout(timeout);
  }, [seed, looks, mustLook]);

  function hand(): VNode {
    if (step === 'choose') return <Options scene={scene} areShown={hasLooked || !!reply} />;
    if (step === 'meet')
      return (
        <div class="study-row">
          <NextButton scene={scene} />
        </div>
      );
    if (way === 'type') return <Typing scene={scene} onBegin={endLook} />;
    if (way === 'tiles') return <Tiles key={seed} scene={scene} onBegin={endLook} />;
    return <Turning key={seed} scene={scene} isTurned={isTurned} onTurn={turn} />;
  }

  const turnsByTap = step === 'recall' && way === 'turn';
  return (
    <div class="study-question" data-testid="question" data-step={step} data-way={step === 'recall' ? way : undefined}>
      <BigCard
        key={seed}
        {...{ scene, isTurned }}
        isCovered={isHeard || hasLooked}
        onLookAgain={mustLook && hasLooked && !isTurned ? () => setLooks(looks + 1) : undefined}
        onTap={turnsByTap ? turn : endLook}
      />
      <div class="study-hand">{hand()}</div>
    </div>
  );
}
