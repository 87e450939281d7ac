import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { loadPlainFaces } from '../../decks/faces.ts';
import { playSound } from '../../device/sound.ts';
import { setting } from '../../storage/settings.ts';
import { isSpelling } from '../../study/course.ts';
import { announce } from '../announce.ts';
import { say } from '../say.ts';
import { audible, faceFor, isDictated, type Scene } from './scene.ts';

async function tell({ entry, asking, question, reply }: Scene, isTurned: boolean): Promise<void> {
  const [face] = await loadPlainFaces({ entries: [entry] });
  const [cue, answer] = [asking.cue(entry), asking.answer(entry)].map((side) => faceFor(face!, entry, side).name) as [
    string,
    string,
  ];
  const isHeard = isDictated(entry, asking.cue(entry));
  if (question.step === 'meet') announce([...new Set([cue, answer, entry.note ?? ''])].filter(Boolean).join('. '));
  else if (!isTurned) announce(isHeard ? t`Listen` : cue);
  else
    announce(
      reply?.isRight ? t({ message: 'Right!', comment: 'The answer was correct' }) : t`The answer is: ${answer}`,
    );
}

/** Speaks, sounds and announces a question, and then its answer. */
export function useVoice(scene: Scene, isTurned: boolean): void {
  const { entry, asking, question, seed, reply } = scene;
  useEffect(() => {
    const [cue, answer] = [asking.cue(entry), asking.answer(entry)];
    const isBoth = question.step === 'meet' && !isSpelling(entry);
    say(...audible(entry, ...(isBoth ? [cue, answer] : [isTurned ? answer : cue])));
  }, [seed, isTurned]);

  useEffect(() => {
    void tell(scene, isTurned);
    if (reply && !setting('muted')) playSound(reply.isRight ? 'match' : 'miss');
  }, [seed, isTurned, reply?.isRight]);
}
