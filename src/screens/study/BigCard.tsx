import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Face } from '../../pictures/pictures.ts';
import { setting } from '../../storage/settings.ts';
import { isSpelling } from '../../study/course.ts';
import { differences, type Stretch } from '../../study/letters.ts';
import { FittedText } from '../../ui/FittedText.tsx';
import { Icon, RoundButton } from '../../ui/Icon.tsx';
import '../../ui/tile.css';
import { say } from '../say.ts';
import { audible, faceFor, type Scene } from './scene.ts';
import { useFaces } from './use-faces.ts';
import { keepFocus } from './use-focus.ts';

/** Up to this many characters, a text gets one line's room, so that short words are all of one size. */
const SHORT = 24;

export const CUE_ID = 'study-cue';

function Shown({ face, testId, id }: { face?: Face; testId: string; id?: string }): VNode {
  if (face?.listening) {
    return (
      <div class="study-side short" data-testid={testId} id={id} role="img" aria-label={face.name}>
        <Icon name={setting('muted') ? 'muted' : 'sound'} />
      </div>
    );
  }
  const look = face?.url ? 'pictured' : face && face.name.length > SHORT ? 'long' : 'short';
  return (
    <div class={`study-side ${look}`} data-testid={testId} id={id}>
      {face &&
        (face.url ? (
          <img src={face.url} alt={face.name} draggable={false} />
        ) : (
          <FittedText text={face.name} lang={face.lang} />
        ))}
    </div>
  );
}

function Differences({ scene: { asking, entry }, typed }: { scene: Scene; typed: string }): VNode | null {
  const answer = asking.answer(entry);
  if (!('text' in answer)) return null;
  const found = differences(typed, answer.text, asking.strictness(answer));
  const line = (stretches: Stretch[], Mark: 'del' | 'ins'): VNode => (
    <bdi lang={answer.lang}>{stretches.map(({ text, differs }) => (differs ? <Mark>{text}</Mark> : text))}</bdi>
  );
  return (
    <p class="study-differences" translate={false}>
      {line(found.typed, 'del')}
      <Icon name="right" />
      {line(found.right, 'ins')}
    </p>
  );
}

interface BigCardProps {
  scene: Scene;
  isTurned: boolean;
  /** A word to spell is heard, or seen only for a moment. */
  isCovered: boolean;
  onTap?(): void;
  /** For a word that cannot be heard, once it has been covered. */
  onLookAgain?(): void;
}

/** A word to spell has no other side that would ask the question. */
function taskText({ question }: Scene, isCovered: boolean): string {
  if (!isCovered) return t`Look, and remember.`;
  return question.step === 'choose' ? t`Which word was it?` : t`Now spell the word.`;
}

export function BigCard({ scene, isTurned, isCovered, onTap, onLookAgain }: BigCardProps): VNode {
  const { entry, asking, reply, question } = scene;
  const [face] = useFaces([entry]);
  const [cue, answer] = [asking.cue(entry), asking.answer(entry)];
  const showsCue = !isSpelling(entry) || !(isTurned || isCovered);
  const heard = audible(entry, ...(isTurned ? [answer, cue] : [cue])).slice(0, 1);
  const verdict = reply ? (reply.isRight ? 'right' : 'missed') : '';
  return (
    <div class={`study-card ${isTurned && question.step !== 'meet' ? 'turned' : ''} ${verdict}`} onClick={onTap}>
      {showsCue ? (
        <div class="study-half">
          <Shown face={face && faceFor(face, entry, cue)} testId="cue" id={CUE_ID} />
        </div>
      ) : (
        <div class="study-half study-cover card-back" data-testid="cue" />
      )}
      {isTurned && (
        <div class="study-half study-answer">
          <Shown face={face && faceFor(face, entry, answer)} testId="solution" />
          {reply?.typed && !reply.isRight && <Differences scene={scene} typed={reply.typed} />}
          {entry.note && (
            <p class="study-note" dir="auto" translate={false}>
              {entry.note}
            </p>
          )}
        </div>
      )}
      {isSpelling(entry) && !isTurned && <p class="study-task">{taskText(scene, isCovered)}</p>}
      {verdict && (
        <i class="study-verdict">
          <Icon name={reply!.isRight ? 'check' : 'close'} />
        </i>
      )}
      {onLookAgain && (
        <span class="study-listen large" onMouseDown={keepFocus} onClick={(event) => event.stopPropagation()}>
          <RoundButton icon="eye" label={t`Look again`} onClick={onLookAgain} />
          <b aria-hidden="true" onClick={onLookAgain}>{t`Look again`}</b>
        </span>
      )}
      {heard.length > 0 && (
        <span class={showsCue || isTurned ? 'study-listen' : 'study-listen large'} onMouseDown={keepFocus}>
          <RoundButton icon="sound" label={t`Listen`} onClick={() => say(...heard)} />
        </span>
      )}
    </div>
  );
}
