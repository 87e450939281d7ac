/** How records of earlier formats become today's. The database and backups are both read through this. */

type Plain = Record<string, unknown>;

/** The largest time that the index keys have room for. */
export const LAST_DATE = 9_999_999_999_999;

/**
 * The first step takes a record of format 1 to format 2, and so on. Add steps at the end, and never change a released
 * one. A step meets records of every kind, unchecked: it leaves alone whatever it does not recognise.
 */
const STEPS: ((record: Plain) => Plain)[] = [
  // Under a wrong clock, format 1 wrote times that it then took for damage.
  (record) => {
    const times = ['changedAt', 'finishedAt'].flatMap((field) => {
      const time = record[field];
      return typeof time === 'number' ? [[field, Math.min(Math.max(time, 0), LAST_DATE)] as const] : [];
    });
    return { ...record, ...Object.fromEntries(times) };
  },
];

/** Add a step for anything that an older release would refuse or drop, a new setting or size included. */
export const VERSION = STEPS.length + 1;

export function upgraded(value: unknown): unknown {
  const record = value as Plain | null | undefined;
  const step = typeof record?.version === 'number' && STEPS[record.version - 1];
  return step ? upgraded({ ...step(record), version: Number(record.version) + 1 }) : value;
}
