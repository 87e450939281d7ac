import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Choices } from '../../backup/merge.ts';
import { type Reason, Refusal } from '../../backup/refusal.ts';
import { sendFile } from '../../device/files.ts';
import { holdUpdates } from '../../device/offline.ts';
import { playSound } from '../../device/sound.ts';
import { LONGEST_SECONDS } from '../../sending/frames.ts';
import { setting } from '../../storage/settings.ts';
import { CODE_MARK, isSwapCode } from '../../swap/marks.ts';
import { readMessage, type Showing } from '../../swap/message.ts';
import { answer, type Ending, opening } from '../../swap/showing.ts';
import { type Offer, offerOf, take } from '../../swap/taking.ts';
import { Preview } from '../backup/Preview.tsx';
import { halfwayText, outcomeText } from '../backup/summary.ts';
import { FileButton } from '../parts/FileButton.tsx';
import { Guarded } from '../lock/guard.tsx';
import { Page } from '../Page.tsx';
import { pass, passOn, useIncomingFiles } from '../passing-files.ts';
import { HandOverButton } from '../sending/HandOverButton.tsx';
import { flickerText, MovingCode } from '../sending/MovingCode.tsx';
import { reasonText } from '../../commands/receive.ts';
import { Scanner } from '../sending/Scanner.tsx';
import './swap.css';

interface Stage {
  isWorking?: boolean;
  progress?: number;
  offer?: Offer;
  /** The offer came as a file. */
  isFile?: boolean;
  /** What the last import brought. */
  outcome?: string;
  ending?: Ending;
  /** What the other device is to read. An answer stays at hand while the camera is on, should it be wanted again. */
  showing?: Showing;
  isAnswer?: boolean;
  view?: 'code' | 'file';
  problem?: string;
}

function refusalText(reason: Reason): string {
  if (reason === 'newer' || reason === 'tooLarge') return reasonText(reason === 'newer' ? reason : 'tooBig');
  if (reason === 'noStorage') return t`This device’s storage is out of reach. Reload the app, then try again.`;
  if (reason === 'full') return t`This device is too full for the backup. Free some space, then try again.`;
  return t`This is not a whole swap. Show or send it again on the other device.`;
}

const viewOf = ({ film }: Showing): Stage['view'] => (film && film.seconds <= LONGEST_SECONDS ? 'code' : 'file');

function guidance({ view, ending, showing }: Stage): string {
  if (view === 'code') return t`Scan this with the other device. If that then shows a code, scan it with this one.`;
  if (view === 'file' && viewOf(showing!) === 'code')
    return t`Send the file, and open it on the other device. If that then gives you a file, open it here.`;
  if (view === 'file')
    return t`By code this would take over half a minute. Send the file, and open it on the other device.`;
  if (ending === 'level') return t`The swap is complete.`;
  if (ending) return t`The swap is over, but the two devices still differ. Swap again to choose anew.`;
  return t`Show a code on one device and scan it with the other. Then do it the other way round, and both have the same players, results and decks.`;
}

function Swap(): VNode {
  const [stage, setStage] = useState<Stage>({});
  const { isWorking, progress, offer, outcome, showing, isAnswer, view, ending, problem } = stage;
  const [filesRead, setFilesRead] = useState(0);
  const isBusy = useRef(false);
  useLayoutEffect(holdUpdates, []);

  const change = (part: Stage): void => setStage((before) => ({ ...before, ...part }));
  const onProgress = (share: number): void => change({ progress: share });

  async function advance(work: () => Promise<Stage>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    change({ isWorking: true, problem: undefined, view: undefined });
    try {
      setStage(await work());
    } catch (cause) {
      const isRefusal = cause instanceof Refusal;
      if (!isRefusal) console.error(cause);
      setStage({ problem: refusalText(isRefusal ? cause.reason : 'noStorage') });
    } finally {
      isBusy.current = false;
    }
  }

  function show(wanted?: Stage['view']): void {
    if (showing && isAnswer) return change({ view: wanted ?? viewOf(showing) });
    void advance(async () => {
      const first = await opening();
      return { showing: first, view: wanted ?? viewOf(first) };
    });
  }

  function read(file: Blob): Promise<void> {
    return advance(async () => {
      const offer = await offerOf(await readMessage(file, onProgress));
      // A code that was scanned on another screen is passed here as a file too.
      return { showing, isAnswer, offer, isFile: !isSwapCode(await file.slice(0, CODE_MARK.length).text()) };
    });
  }

  async function onCode(text: string): Promise<boolean> {
    const isKnown = isSwapCode(text) || text.includes('#/get');
    if (!setting('muted')) playSound(isKnown ? 'match' : 'miss');
    if (isSwapCode(text)) void read(new Blob([text]));
    else if (isKnown) pass(new File([text], 'code'), 'links');
    else change({ problem: reasonText('noLink') });
    return !isKnown;
  }

  async function openFile([file]: File[]): Promise<void> {
    // A new scanner, whose camera is off.
    setFilesRead(filesRead + 1);
    if (!(await passOn(file!, 'swap'))) await read(file!);
  }
  useIncomingFiles('swap', openFile);

  function confirm(choices: Choices): void {
    void advance(async () => {
      const plan = await take(offer!, choices, onProgress);
      const back = await answer(offer!.message);
      if (typeof back === 'string') return { outcome: outcomeText(plan, !!choices.removals?.length), ending: back };
      return { outcome: halfwayText(plan), showing: back, isAnswer: true, view: stage.isFile ? 'file' : viewOf(back) };
    });
  }

  return (
    <Page title={t`Swap with another device`}>
      <div class="swap panel">
        {view === 'code' && <MovingCode film={showing!.film!} isAskedFor />}
        <div class="swap-steps">
          <p role="status">
            {outcome && <b>{outcome}</b>}
            {outcome && !ending && <b>{t`Now it is the other device’s turn.`}</b>}
            <span>{isWorking ? t`One moment…` : guidance(stage)}</span>
          </p>
          {!offer && !!progress && <progress value={progress} aria-label={t`One moment…`} />}
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          {view === 'file' && (
            <HandOverButton file={showing!.file} how={sendFile} class="big honey">{t`Send the file`}</HandOverButton>
          )}
          {ending && <a class="button big honey" href="#/">{t`Done`}</a>}
          {view !== 'file' && !ending && <p class="soft">{flickerText()}</p>}
          {!view && (
            <button type="button" class="button big" aria-busy={!!isWorking} onClick={() => show()}>
              {t`Show a code`}
            </button>
          )}
          <Scanner
            key={filesRead}
            isQuiet={view === 'file' || !!ending}
            onCode={onCode}
            onStart={() => change({ view: undefined, problem: undefined })}
            troubleText={t`The camera cannot be used. Allow it and try again, or swap with files.`}
          />
          <div class="buttons">
            {view === 'code' && <HandOverButton file={showing!.file} how={sendFile}>{t`Send the file`}</HandOverButton>}
            {view === 'file' && showing!.film && (
              <button type="button" class="button" onClick={() => change({ view: 'code' })}>{t`Show a code`}</button>
            )}
            {!view && <button type="button" class="button" onClick={() => show('file')}>{t`Swap with files`}</button>}
            <FileButton onPick={openFile}>{t`Open a file`}</FileButton>
          </div>
          {view === 'file' && showing!.film && <small class="soft">{flickerText()}</small>}
        </div>
      </div>
      {offer && (
        <Preview
          ours={offer.ours}
          theirs={offer.message.contents}
          faults={offer.message.faults}
          swap={{ ...offer, isFile: stage.isFile, played: offer.message.head.played }}
          isWorking={!!isWorking}
          progress={progress}
          onImport={confirm}
          onClose={() => change({ offer: undefined })}
        />
      )}
    </Page>
  );
}

export function open(): VNode {
  return (
    <Guarded>
      <Swap />
    </Guarded>
  );
}
