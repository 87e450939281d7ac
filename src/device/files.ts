import { isApple } from './install.ts';

/** `needsTap`: the file took too long to make for the share sheet to open, so it needs a tap of its own. */
export type Handover = 'shared' | 'downloaded' | 'cancelled' | 'needsTap';

function download(file: File): Handover {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: file.name }).click();
  // The download has its own hold on the file only a moment after the click.
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
  return 'downloaded';
}

async function share(data: ShareData): Promise<Handover | 'failed'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (cause) {
    const outcomes: Record<string, Handover> = { AbortError: 'cancelled', NotAllowedError: 'needsTap' };
    return outcomes[(cause as Error).name] ?? 'failed';
  }
}

/** On iPad and iPhone a download from the home-screen app leads nowhere, so the share sheet takes the file there. */
export async function handOver(file: File): Promise<Handover> {
  const outcome = isApple && navigator.canShare?.({ files: [file] }) ? await share({ files: [file] }) : 'failed';
  return outcome === 'failed' ? download(file) : outcome;
}

/** For a file that is meant for somebody else: the share sheet, wherever there is one that takes it. */
export async function sendFile(file: File): Promise<Handover> {
  const outcome = navigator.canShare?.({ files: [file] }) ? await share({ files: [file] }) : 'failed';
  return outcome === 'shared' || outcome === 'cancelled' ? outcome : download(file);
}

export function canShareText(): boolean {
  return !!navigator.share;
}

/** False if the share sheet failed or did not open. */
export async function shareText(text: string, url: string): Promise<boolean> {
  return ['shared', 'cancelled'].includes(await share({ text, url }));
}

export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
