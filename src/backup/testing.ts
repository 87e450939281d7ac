import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { vi } from 'vitest';
import type { Entry } from '../storage/reading.ts';
import { byList } from '../storage/kinds.ts';
import { everything, startDevice } from '../storage/testing.ts';
import { exportBackup } from './export.ts';
import type { Backup } from './format.ts';
import { importBackup } from './import.ts';
import type { Choices, Plan } from './merge.ts';
import { readBackup } from './read.ts';
import { type Reason, Refusal } from './refusal.ts';

// Node has no FileReader. The browser tests read UTF-16 through the real one.
vi.stubGlobal(
  'FileReader',
  class {
    result = '';
    onload = () => {};
    onerror = () => {};
    readAsText(file: Blob): void {
      file.text().then((text) => ((this.result = text), this.onload()), this.onerror);
    }
  },
);

const sample = (name: string): string => readFileSync(new URL(`../../samples/${name}`, import.meta.url), 'utf8');

export function samplesOf(version: number): { backup: string; csv: string; database: Entry[] } {
  // JSON holds no bytes, so a sample has them in base64.
  const withBytes = (key, value) => (key === 'bytes' ? new Uint8Array(Buffer.from(value, 'base64')).buffer : value);
  const database = Object.entries(JSON.parse(sample(`v${version}/database.json`), withBytes));
  return { backup: sample(`v${version}/backup.json`), csv: sample(`v${version}/results.csv`), database };
}

export const { backup: SAMPLE_BACKUP, csv: SAMPLE_CSV, database: SAMPLE_DATABASE } = samplesOf(1);

export function contentsOf(lists: Partial<Backup> = {}): Backup {
  return { ...byList(() => []), seen: [], aside: [], media: [], ...lists };
}

/** A plan that stores nothing. */
export const NOTHING = { ...byList(() => []), seen: [], aside: [] };

/** The whole file: a record that would be left out counts as damage. */
export async function read(bytes: string | Uint8Array): Promise<Backup> {
  const { contents, faults } = await readBackup(new Blob([bytes as BlobPart]));
  if (faults.length) throw new Refusal('damaged');
  return contents;
}

/** Anything thrown but a `Refusal` fails the test. */
export async function outcomeOf(work: Promise<unknown>): Promise<Reason | 'accepted'> {
  try {
    await work;
    return 'accepted';
  } catch (cause) {
    if (cause instanceof Refusal) return cause.reason;
    throw cause;
  }
}

export async function exported(): Promise<string> {
  return (await exportBackup()).file.text();
}

/** One of several devices, which take turns in the one test database. */
export class Tablet {
  private entries: Entry[] = [];

  async use<Answer>(work: () => Answer | Promise<Answer>): Promise<Answer> {
    await startDevice(this.entries);
    const answer = await work();
    this.entries = await everything();
    return answer;
  }

  async backup(): Promise<Backup> {
    return read(await this.use(exported));
  }

  async importFrom(other: Tablet | Backup, choices?: Choices): Promise<Plan> {
    const backup = other instanceof Tablet ? await other.backup() : other;
    return this.use(() => importBackup(backup, choices));
  }
}

function pathsIn(value: unknown): string[][] {
  if (!value || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, part]) => [[key], ...pathsIn(part).map((path) => [key, ...path])]);
}

const NEAR_MISSES = [
  undefined,
  null,
  0,
  1,
  2,
  5,
  -1,
  0.5,
  1e13,
  '',
  'bear',
  'bingo',
  'bingo-caller',
  '18',
  'manual',
  '__proto__',
  [],
  {},
];

/** A copy with one part, at any depth, missing or replaced. */
export function mutationsOf(original: unknown): fc.Arbitrary<unknown> {
  const replacement = fc.oneof({ arbitrary: fc.constantFrom<unknown>(...NEAR_MISSES), weight: 3 }, fc.jsonValue());
  return fc.tuple(fc.constantFrom(...pathsIn(original)), replacement).map(([path, value]) => {
    const copy = structuredClone(original) as Record<string, unknown>;
    const parent = path.slice(0, -1).reduce((part, key) => part[key] as typeof copy, copy);
    parent[path.at(-1)!] = value;
    return copy;
  });
}
