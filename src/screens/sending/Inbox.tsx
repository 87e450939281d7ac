import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../device/sound.ts';
import { isolated } from '../../language/texts.ts';
import type { Collected } from '../../sending/sheets.ts';
import { FILE_LIMIT, longestText } from '../../sending/link.ts';
import { setting } from '../../storage/settings.ts';
import { isSwapCode } from '../../swap/marks.ts';
import { FileButton } from '../parts/FileButton.tsx';
import { pass, passOn, useIncomingFiles } from '../passing-files.ts';
import { pushRoute } from '../route.ts';
import { ChallengeOffer } from './ChallengeOffer.tsx';
import { DeckOffer } from './DeckOffer.tsx';
import './inbox.css';
import { wayOn } from './offer.ts';
import { reasonText, type Receipt, receive } from '../../commands/receive.ts';
import { Scanner } from './Scanner.tsx';

const NOTHING: Receipt = { collected: [], offers: [], problems: [] };
const MOST_PROBLEMS = 5;

function collectedText(collected: Collected[]): string {
  const results = collected.length;
  if (results > 1) return plural(results, { one: '# result read', other: '# results read' });
  const [{ pupil, isRepeat }] = collected as [Collected];
  const name = isolated(pupil.name);
  return isRepeat ? t`${name} is on the sheet already.` : t`${name} has handed in.`;
}

async function receiveFiles(files: File[], onProgress: (share: number) => void): Promise<Receipt> {
  const all = new Blob(files.flatMap((file) => [file, '\n']));
  if (all.size > longestText(FILE_LIMIT)) return { ...NOTHING, problems: [reasonText('tooBig')] };
  return receive(await all.text(), FILE_LIMIT, onProgress);
}

interface InboxProps {
  /** The link that the app was opened with. */
  link?: string;
  onCollected(latest: Collected): void;
  /** Told when the reading of several links begins and ends. */
  onBusy?(isBusy: boolean): void;
  /** Under the ways in. */
  children?: ComponentChildren;
}

/** The three ways in: camera, paste and file. */
export function Inbox({ link, onCollected, onBusy, children }: InboxProps): VNode {
  const [receipt, setReceipt] = useState(NOTHING);
  const [pasted, setPasted] = useState('');
  const [progress, setProgress] = useState<number>();
  const [onward, setOnward] = useState<string>();
  const { collected, offers, problems } = receipt;

  async function show(coming: Promise<Receipt>): Promise<Receipt> {
    setReceipt(NOTHING);
    setOnward(undefined);
    const next = await coming;
    const latest = next.collected.at(-1);
    setProgress(undefined);
    setReceipt(next);
    if (latest) onCollected(latest);
    if (next.elsewhere) pushRoute(next.elsewhere);
    return next;
  }

  async function onCode(text: string): Promise<boolean> {
    if (isSwapCode(text)) {
      pass(new File([text], 'code'), 'swap');
      return false;
    }
    const next = await show(receive(text));
    if (!setting('muted')) playSound(next.problems.length ? 'miss' : next.collected[0]?.isRepeat ? 'call' : 'match');
    return !next.offers.length;
  }

  async function openPasted(event: Event): Promise<void> {
    event.preventDefault();
    if (!(await show(receive(pasted, undefined, setProgress))).problems.length)
      setPasted((text) => (text === pasted ? '' : text));
  }

  async function openFiles(files: File[]): Promise<void> {
    if (files.length > 1 || !(await passOn(files[0]!, 'links'))) await show(receiveFiles(files, setProgress));
  }

  useLayoutEffect(() => onBusy?.(progress !== undefined), [progress !== undefined]);
  useIncomingFiles('links', openFiles);
  useLayoutEffect(() => void (link && show(receive(link))), []);

  const [offer, ...later] = offers;
  /** Each of several offers is answered before the last deck that was added leads on. */
  function answered(to = onward): void {
    setReceipt({ ...receipt, offers: later });
    setOnward(to);
    if (to && !later.length) wayOn(!!link)(to);
  }
  const offering = { isByLink: !!link, onClose: () => answered() };
  return (
    <div class="inbox section panel">
      <Scanner onCode={onCode} />
      <p class="ticked" role="status">
        {collected.length > 0 && <span>{collectedText(collected)}</span>}
      </p>
      {progress && <progress value={progress} aria-label={t`One moment…`} />}
      {problems.length > 0 && (
        <div class="problem" role="alert">
          {problems.slice(0, MOST_PROBLEMS).map((problem) => (
            <p>{problem}</p>
          ))}
          {problems.length > MOST_PROBLEMS && <p>…</p>}
        </div>
      )}
      <form onSubmit={openPasted}>
        <label>
          {t`Paste a link`}
          <textarea
            class="field"
            dir="ltr"
            rows={2}
            spellcheck={false}
            autocapitalize="off"
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && openPasted(event)}
          />
        </label>
        <button class="button">{t({ message: 'Open', context: 'button', comment: 'Opens a pasted link' })}</button>
      </form>
      <FileButton multiple onPick={openFiles}>
        {t`Open a file`}
      </FileButton>
      {children}
      {offer?.kind === 'deck' && <DeckOffer key={offers.length} sent={offer} onAdded={answered} {...offering} />}
      {offer?.kind === 'challenge' && <ChallengeOffer key={offers.length} {...offer} {...offering} />}
    </div>
  );
}
