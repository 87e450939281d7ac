import { msg, t } from '@lingui/core/macro';
import { pageAt, tables } from '../games/index.ts';
import { findParcels } from '../sending/link.ts';
import { type Opened, openParcel } from '../sending/open.ts';
import { hashIn } from '../sending/pasted.ts';
import { type Reason, Refusal } from '../sending/refusal.ts';
import { collect, type Collected } from '../sending/sheets.ts';
import { parseHash } from '../sending/hash.ts';

export type Offer = Exclude<Opened, { kind: 'result' }>;

/** What came of some links. Results are collected at once, and anything else waits for a yes. */
export interface Receipt {
  collected: Collected[];
  offers: Offer[];
  problems: string[];
  /** Another link of the app's: a deal, or a pupil's Bingo card. */
  elsewhere?: string;
}

const REASONS = {
  noLink: msg`There is no Card Den link in this.`,
  cutOff: msg`This link is cut off. Copy all of it, or ask for it again.`,
  altered: msg`This link was changed on its way. Ask for it again.`,
  newer: msg`This comes from a newer Card Den. Update the app, and try again.`,
  tooBig: msg`This is too big for Card Den to open.`,
  againstRules: msg`This result is damaged: its steps are not a finished game. Ask for it again.`,
} satisfies Record<Reason, unknown>;

export const reasonText = (reason: Reason): string => t(REASONS[reason]);

function textFor(cause: unknown): string {
  if (cause instanceof Refusal) return reasonText(cause.reason);
  throw cause;
}

function otherLink(text: string): string | undefined {
  const hash = hashIn(text);
  const { path } = parseHash(hash);
  return pageAt(path) || tables.some((table) => table.path === path) ? hash : undefined;
}

export async function receive(text: string, limit?: number, onProgress?: (share: number) => void): Promise<Receipt> {
  const receipt: Receipt = { collected: [], offers: [], problems: [] };
  let parcels: string[];
  try {
    parcels = findParcels(text, limit);
  } catch (cause) {
    return { ...receipt, problems: [textFor(cause)] };
  }
  if (!parcels.length) {
    const elsewhere = otherLink(text);
    return elsewhere ? { ...receipt, elsewhere } : { ...receipt, problems: [reasonText('noLink')] };
  }
  for (const [place, parcel] of parcels.entries()) {
    if (place) onProgress?.(place / parcels.length);
    try {
      const opened = await openParcel(parcel, limit);
      if (opened.kind === 'result') receipt.collected.push(await collect(opened));
      else receipt.offers.push(opened);
    } catch (cause) {
      const [number, problem] = [place + 1, textFor(cause)];
      receipt.problems.push(parcels.length > 1 ? t`Link ${number}: ${problem}` : problem);
      // A text full of these would keep the device busy for minutes.
      if ((cause as Refusal).reason === 'tooBig') break;
    }
  }
  return receipt;
}
