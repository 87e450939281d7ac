import type { Baryon } from '../baryons.ts';
import { type Colours, isAlike, type Quark } from '../quarks.ts';

export type Verdict = { is: 'unfinished' | 'same-colour' | 'right' } | { is: 'not-called'; quark: Quark };

export function timesCalled(called: readonly Quark[], quark: Quark): number {
  return called.filter((call) => isAlike(call, quark)).length;
}

/** Judges a claimed baryon, given the colour in each of its slots as far as they have been read out. */
export function judge(baryon: Baryon, colours: Colours, called: readonly Quark[]): Verdict {
  const quarks = baryon.flavours.flatMap((flavour, slot) => {
    const colour = colours[slot];
    return colour ? [{ colour, flavour }] : [];
  });
  const uncalled = quarks.find((quark) => !timesCalled(called, quark));
  if (uncalled) return { is: 'not-called', quark: uncalled };
  if (new Set(quarks.map(({ colour }) => colour)).size < quarks.length) return { is: 'same-colour' };
  return { is: quarks.length === baryon.flavours.length ? 'right' : 'unfinished' };
}
