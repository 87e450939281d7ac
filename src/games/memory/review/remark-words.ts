import { plural, t } from '@lingui/core/macro';
import { type Choice, costliest, type Prices, TRIFLE } from '../coach/prices.ts';
import { costWords } from '../coach/worth-words.ts';
import { faceOf } from '../faces.tsx';
import { overlooked } from './marks.tsx';
import type { Reviewed } from './reviewed.ts';

/** Tells a bad choice from bad luck. */
export function verdictOn(choice: Choice, { moves }: Prices, { state }: Reviewed): string {
  const { cards } = state.moves[choice.move]!;
  const hasMissed = !choice.took && state.groups[cards[choice.open]!] !== state.groups[cards[0]!];
  if (choice.cost >= TRIFLE) {
    if (choice.took) return t`Risk was the better choice.`;
    return hasMissed ? t`Take was the better choice.` : t`It worked, but Take was the better choice.`;
  }
  if (!hasMissed) return t`A good choice.`;
  const isWrongCard = moves[choice.move]!.picks[choice.open]!.cost >= TRIFLE;
  return isWrongCard ? t`A good choice, but then the wrong card.` : t`A good choice, and bad luck.`;
}

function whatWasShown({ twins, open, unseen, unseenTwins }: Choice, { state, faces }: Reviewed): string {
  if (!twins.length) {
    return t`${unseenTwins} of ${plural(unseen, { one: '# unseen card', other: '# unseen cards' })} would have matched.`;
  }
  const [card, face] = [twins[0]! + 1, faceOf(faces, state, twins[0]!).name];
  return open === 2
    ? t`The third one had been seen: card ${card}, ${face}.`
    : t`The fourth one had been seen: card ${card}, ${face}.`;
}

export function reasonFor(choice: Choice, { stakes }: Prices, reviewed: Reviewed): string {
  const { took, twins, givenUp } = choice;
  // Alone, the odds hardly matter: a miss costs one move, and nobody else can take the cards.
  if (stakes.seats > 1 || !took || twins.length) return whatWasShown(choice, reviewed);
  return t`Take gave up ${plural(givenUp, { one: '# point', other: '# points' })}, and a miss is only one move.`;
}

function remarkOnMark({ state, moves, index, seats, faces }: Reviewed): string[] {
  const { mark, seat, cards } = moves[index]!;
  const { name } = seats[seat]!;
  const missed = overlooked(moves[index]!, state.groups);
  const nameOf = (card: number): string => faceOf(faces, state, card).name;
  if (state.setup.open) {
    const [face, twin] = [cards[0]!, missed[0]?.card ?? cards[1]!].map(nameOf) as [string, string];
    return [t`The twin of “${face}” is “${twin}”.`];
  }
  if (mark === 'used') return [t`${name} remembered where it was.`];
  if (mark === 'lucky') return [t`${name} found a match by luck.`];
  if (!mark) return [t`${name} had no match to remember.`];
  return missed.map((twin) => {
    const [card, face, move] = [twin.card + 1, nameOf(twin.card), twin.seenIn + 1];
    return t`Card ${card}, ${face}, had been seen in move ${move}.`;
  });
}

function remarkOnCost(prices: Prices, reviewed: Reviewed): string[] {
  const { index, moves } = reviewed;
  const { picks, cost } = prices.moves[index]!;
  const worst = costliest(picks);
  if (worst === undefined) return [];
  const choice = prices.choices.find(({ move, open }) => move === index && open === worst);
  const price = costWords(cost, prices.stakes);
  if (choice) return [verdictOn(choice, prices, reviewed), reasonFor(choice, prices, reviewed), price];
  if (moves[index]!.mark === 'slip') return [price];
  if (picks[worst]!.isNewBest) return [t`A new card would have been better.`, price];
  return [t`A card that had been seen would have been better.`, price];
}

/** What is said of the move on show. */
export function remarkOn(reviewed: Reviewed): string {
  const { prices } = reviewed;
  return [...remarkOnMark(reviewed), ...(prices ? remarkOnCost(prices, reviewed) : [])].join(' ');
}
