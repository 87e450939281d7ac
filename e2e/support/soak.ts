import { luckFrom } from '../../src/games/random.ts';

/** `npm test` always takes the same short way. `npm run soak` takes a new one, or that of CARD_DEN_SEED. */
export function soakPlan({ project }, name) {
  const isSoak = !!project.metadata.isSoak;
  const seed = isSoak ? (process.env.CARD_DEN_SEED ?? String(Date.now())) : 'short';
  if (isSoak) console.log(`${name}: CARD_DEN_SEED=${seed}`);
  const luck = luckFrom(`${name}/${seed}`);
  let draws = 0;
  const random = () => luck(draws++);
  return { isSoak, random, pick: (items) => items[Math.floor(random() * items.length)] };
}
