import { msg, select, t } from '@lingui/core/macro';
import { type Baryon, withSameQuarks } from './baryons.ts';
import type { Colour, Flavour, Quark } from './quarks.ts';

const BARYON_NAMES = {
  proton: msg`Proton`,
  neutron: msg`Neutron`,
  lambda: msg`Lambda`,
  'lambda-b': msg`Bottom Lambda`,
  'xi-zero': msg`Up Xi`,
  'xi-minus': msg`Down Xi`,
  'sigma-plus': msg`Double Up Strange Sigma`,
  'sigma-zero': msg`Up Down Strange Sigma`,
  'sigma-minus': msg`Double Down Strange Sigma`,
  'sigma-b-plus': msg`Double Up Bottom Sigma`,
  'sigma-b-zero': msg`Up Down Bottom Sigma`,
  'sigma-b-minus': msg`Double Down Bottom Sigma`,
};

export function baryonName({ id }: Pick<Baryon, 'id'>): string {
  return t(BARYON_NAMES[id]);
}

export function twinsText(baryon: Baryon): string {
  const [lambda = '', sigma = ''] = withSameQuarks(baryon).map(({ symbol }) => symbol);
  return t`${lambda} and ${sigma} share their quarks, but differ in how their spins combine.`;
}

export function flavourName(flavour: Flavour): string {
  return t({
    comment: 'The flavours of quarks, as physicists call them',
    message: select(flavour, { up: 'up', down: 'down', strange: 'strange', other: 'bottom' }),
  });
}

export function quarkName({ colour, flavour }: Quark): string {
  return t({
    comment: 'A call, shown and spoken. Nest one select in the other where the colour must agree with the flavour',
    message: `${select(colour, { red: 'red', green: 'green', other: 'blue' })} ${select(flavour, { up: 'up', down: 'down', strange: 'strange', other: 'bottom' })}`,
  });
}

export function slotName(flavour: Flavour, colour: Colour | 'empty' = 'empty'): string {
  return t({
    comment: 'A place for a quark on a card, for screen readers',
    message: `${select(flavour, { up: 'up', down: 'down', strange: 'strange', other: 'bottom' })}, ${select(colour, { red: 'red', green: 'green', blue: 'blue', other: 'empty' })}`,
  });
}
