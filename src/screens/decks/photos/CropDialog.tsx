import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { type Picture, reframe } from '../../../device/photo-file.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { RoundButton } from '../../../ui/Icon.tsx';
import './crop.css';
import { CropStage } from './crop-stage.ts';
import { photoProblem } from '../../deck-parts/photo-problem.ts';

interface CropDialogProps {
  name: string;
  title: string;
  picture: Picture;
  onChange(picture: Picture): void;
  onClose(): void;
}

const STEP = 0.05;
const ZOOM = 1.15;

const KEYS: Record<string, (stage: CropStage) => void> = {
  ArrowLeft: (stage) => stage.move(-STEP, 0),
  ArrowRight: (stage) => stage.move(STEP, 0),
  ArrowUp: (stage) => stage.move(0, -STEP),
  ArrowDown: (stage) => stage.move(0, STEP),
  '+': (stage) => stage.zoom(ZOOM),
  '=': (stage) => stage.zoom(ZOOM),
  '-': (stage) => stage.zoom(1 / ZOOM),
};

export function CropDialog({ name, title, picture, onChange, onClose }: CropDialogProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  const hint = useId();
  const stage = useMemo(() => new CropStage(), []);
  const [state, setState] = useState<'opening' | 'ready' | 'failed'>('opening');
  // Not before the dialog is open, since the window needs its size.
  useEffect(() => {
    stage.open(host.current!, picture).then(
      () => setState('ready'),
      () => setState('failed'),
    );
  }, []);

  function press(event: KeyboardEvent): void {
    if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    KEYS[event.key]!(stage);
  }

  async function keep(): Promise<void> {
    onChange(await reframe(picture, stage.frame));
    onClose();
  }

  return (
    <Dialog title={title} class="crop" hasCloseButton onClose={onClose}>
      <div
        ref={host}
        class={`crop-window ${state}`}
        role="application"
        aria-labelledby={hint}
        tabIndex={0}
        autofocus
        onKeyDown={press}
      />
      {state === 'failed' && (
        <p class="problem" role="alert">
          {photoProblem('noPicture', name)}
        </p>
      )}
      <p id={hint} class="soft">{t`Drag and pinch the photo, or use the arrow keys, + and −.`}</p>
      <fieldset class="buttons" disabled={state !== 'ready'}>
        <RoundButton icon="minus" label={t`Zoom out`} onClick={() => stage.zoom(1 / ZOOM)} />
        <RoundButton icon="plus" label={t`Zoom in`} onClick={() => stage.zoom(ZOOM)} />
        <button type="button" class="button" onClick={() => stage.showWhole()}>
          {t`Whole photo`}
        </button>
        <button type="button" class="button honey" onClick={keep}>
          {t`Save`}
        </button>
      </fieldset>
    </Dialog>
  );
}
