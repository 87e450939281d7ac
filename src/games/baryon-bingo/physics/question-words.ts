import { t } from '@lingui/core/macro';
import { type Baryon, lettersOf } from '../baryons.ts';
import { twinsText } from '../names.ts';

export interface Question {
  ask: string;
  answer: string;
}

/** For the class to think about. The figures follow from the Particle Data Group's masses and widths. */
export function questionOn(card: Baryon): Question {
  const symbol = `${card.symbol} (${lettersOf(card)})`;
  switch (card.id) {
    case 'proton':
      return {
        ask: t`A proton’s three quarks have only 1% of its mass. Where does the rest come from?`,
        answer: t`From the energy of the quarks and of the gluons that bind them: E = mc².`,
      };
    case 'neutron':
      return {
        ask: t`What does a neutron become if one down quark turns into an up quark?`,
        answer: t`A proton. A free neutron does this by itself, after about 15 minutes on average.`,
      };
    case 'lambda':
    case 'sigma-zero':
    case 'sigma-b-zero':
      return { ask: t`Another baryon has the same quarks as ${symbol}. How can they differ?`, answer: twinsText(card) };
    case 'xi-zero':
    case 'sigma-plus':
      return {
        ask: t`Why is ${symbol} heavier than a proton?`,
        answer: t`A strange quark is heavier than an up or a down quark.`,
      };
    case 'lambda-b':
    case 'sigma-b-plus':
    case 'sigma-b-minus':
      return {
        ask: t`Why is ${symbol} heavier than a proton?`,
        answer: t`Its bottom quark alone has more than four times the mass of a proton.`,
      };
    case 'xi-minus':
    case 'sigma-minus':
      return {
        ask: t`Could three quarks have a charge of −2?`,
        answer: t`No. The lowest is three times −⅓, which makes −1.`,
      };
  }
}

export function colourQuestion(): Question {
  return {
    ask: t`Why does a baryon need one quark of each colour?`,
    answer: t`A particle can be free only if its colours cancel. Red, green and blue do, as those lights make white.`,
  };
}
