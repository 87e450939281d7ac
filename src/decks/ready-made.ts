import { games } from '../games/index.ts';
import type { Deck } from './deck.ts';
import { isReadyMade } from './entry.ts';
import { type Ingredient, RECIPES } from './recipes.ts';

/** A ready-made deck is never stored: its id, such as `ready-times-10`, says how to make it. */
export interface Order {
  kind: string;
  ingredients: Ingredient[];
  values: string[];
}

export function readyId({ kind, values }: Pick<Order, 'kind' | 'values'>): string {
  return ['ready', kind, ...values.map((value) => value.replaceAll('-', '_'))].join('-');
}

/** Nothing for an id that no recipe can make. */
export function orderOf(id: string): Order | undefined {
  const [, kind = '', ...parts] = id.split('-');
  if (!isReadyMade(id) || !Object.hasOwn(RECIPES, kind)) return undefined;
  const ingredients = RECIPES[kind]!.ingredients();
  const values = parts.map((part) => part.replaceAll('_', '-'));
  const isKnown = ingredients.every(({ options }, place) => options.some(({ value }) => value === values[place]));
  return isKnown && values.length === ingredients.length ? { kind, ingredients, values } : undefined;
}

/** One deck of each kind: the `chosen` one for its own kind, else the usual one. */
export function readyIds(chosen: string): string[] {
  const ofRecipes = Object.entries(RECIPES).map(([kind, recipe]) =>
    orderOf(chosen)?.kind === kind ? chosen : readyId({ kind, values: recipe.ingredients().map(({ usual }) => usual) }),
  );
  return [...ofRecipes, ...games.filter((game) => game.loadDeck).map(({ id }) => `ready-${id}`)];
}

export async function makeDeck(id: string): Promise<Deck | undefined> {
  const order = orderOf(id);
  if (!order) {
    const deck = await games.find((game) => id === `ready-${game.id}`)?.loadDeck?.();
    return deck && { ...deck, id };
  }
  const recipe = RECIPES[order.kind]!;
  const entries = await recipe.entries(...order.values);
  return { id, name: recipe.name(...order.values), entries, keepsCase: order.kind === 'letters' };
}
