/** The labels of the figures that missed their targets. */
export const missed: string[] = [];

export function heading(title: string): void {
  console.log(`\n${title}`);
}

export function report(label: string, figure: string, target = '', isMet = true): void {
  if (!isMet) missed.push(label);
  const verdict = target && (isMet ? 'met' : 'MISSED');
  console.log(`  ${label.padEnd(36)}${figure.padEnd(43)} ${target.padEnd(18)}${verdict}`.trimEnd());
}

export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]!;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

export function reportRatio(label: string, measured: number, base: number, most = Infinity): void {
  const figure = `${measured.toFixed(1)} ms / ${base.toFixed(1)} ms = ${(measured / base).toFixed(2)}×`;
  report(label, figure, most < Infinity ? `≤ ${most.toFixed(2)}×` : '', measured / base <= most);
}
