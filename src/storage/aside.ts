import { signal } from '@preact/signals';
import { type GenericSchema, safeParse } from 'valibot';
import { digest } from '../games/random.ts';
import { isNewer } from './formats.ts';
import { readValues } from './reading.ts';
import { write } from './writing.ts';

/** A record that this release cannot read is copied under this prefix, where nothing overwrites it. */
export const ASIDE = 'aside/';

export interface Aside {
  key: string;
  value: unknown;
}

/** Why a record has just been set aside, until the notice is dismissed. */
export const justSetAside = signal<'damaged' | 'newer' | null>(null);

export function asideKey({ key, value }: Aside): string {
  try {
    return `${ASIDE}${key}/${digest(JSON.stringify(value))}`;
  } catch {
    return `${ASIDE}${key}/unwritable`;
  }
}

/** The record itself stays in place too: a newer release in another window may still be using it. */
export async function setAside(key: string, value: unknown): Promise<void> {
  const copy = asideKey({ key, value });
  const [earlier] = await readValues([copy]);
  if (earlier) return;
  justSetAside.value = isNewer(value) ? 'newer' : 'damaged';
  await write([[copy, { key, value } satisfies Aside]]);
}

/** The record, if there is one and it is sound. */
export function checked<Value>(format: GenericSchema<unknown, Value>, key: string, value: unknown): Value | undefined {
  if (value === undefined) return undefined;
  const parsed = safeParse(format, value);
  if (parsed.success) return parsed.output;
  void setAside(key, value);
  return undefined;
}
