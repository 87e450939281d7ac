import { isSameName } from '../language/names.ts';
import type { Player, Result, Setting, Settings } from '../storage/formats.ts';
import { byList, type Stamped } from '../storage/kinds.ts';
import type { Contents } from './format.ts';

/** One person has a different id on each device where they were added. This finds who is who. */

export interface Namesakes {
  ours: Player;
  theirs: Player;
}

const idsOf = ({ id, aliases }: Player): string[] => [id, ...aliases];

/** From every id that our players have had to their id here. A player's own id outweighs another's alias. */
function ownersOfIds(players: readonly Player[]): Map<string, string> {
  return new Map([
    ...players.flatMap(({ id, aliases }) => aliases.map((alias) => [alias, id] as const)),
    ...players.map(({ id }) => [id, id] as const),
  ]);
}

function knownAs(player: Player, owners: ReadonlyMap<string, string>): string | undefined {
  return idsOf(player)
    .map((id) => owners.get(id))
    .find(Boolean);
}

/** Players who could be joined: each is on one side only, and has one partner at most. */
export function findNamesakes(ours: readonly Player[], theirs: readonly Player[]): Namesakes[] {
  const owners = ownersOfIds(ours);
  const taken = new Set(theirs.map((player) => knownAs(player, owners)));
  return theirs.flatMap((player) => {
    if (knownAs(player, owners)) return [];
    const namesake = ours.find(({ id, name }) => !taken.has(id) && isSameName(name, player.name));
    if (!namesake) return [];
    taken.add(namesake.id);
    return [{ ours: namesake, theirs: player }];
  });
}

/** Two of our players, who have been joined on the other device. There, the one called `ours` was kept. */
export function joinedThere(ours: readonly Player[], theirs: readonly Player[]): Namesakes[] {
  return theirs.flatMap((player) => {
    const [keeper, ...others] = idsOf(player).flatMap((id) => ours.filter((one) => idsOf(one).includes(id)));
    return [...new Set(others)].filter((other) => other !== keeper).map((other) => ({ ours: keeper!, theirs: other }));
  });
}

/** For each player who has results, how many, and when the last was finished. */
export type Tallies = Record<string, [results: number, last: number]>;

export function talliesIn(results: readonly Result[]): Tallies {
  const tallies = new Map<string, Tallies[string]>();
  for (const { players, finishedAt } of results)
    for (const id of players.filter((one) => one !== null)) {
      const [count, last] = tallies.get(id) ?? [0, 0];
      tallies.set(id, [count + 1, Math.max(last, finishedAt)]);
    }
  return Object.fromEntries(tallies);
}

function renamedIn({ id, value }: Setting, rename: (id: string) => string): unknown {
  const renameAll = (ids: string[]): string[] => [...new Set(ids.map(rename))];
  if (id === 'recentPlayers') return renameAll(value as Settings['recentPlayers']);
  if (id !== 'choices') return value;
  const choices = Object.entries(value as Settings['choices']);
  return Object.fromEntries(choices.map(([game, choice]) => [game, { ...choice, people: renameAll(choice.people) }]));
}

/** The backup, with each player whom we know, or who is being joined to one of ours, under their id here. */
export function underOurIds(theirs: Contents, ours: readonly Player[], joins: readonly Namesakes[]): Contents {
  const owners = ownersOfIds(ours);
  const ourIds = new Map([
    ...owners,
    ...theirs.players.map((player) => [player.id, knownAs(player, owners) ?? player.id] as const),
    ...joins.map((join) => [join.theirs.id, join.ours.id] as const),
  ]);
  const rename = (id: string): string => ourIds.get(id) ?? id;
  // Of two whom we have joined, the keeper's name and looks stay.
  const keeperOf = (player: Player): Player =>
    theirs.players.find((one) => rename(one.id) === rename(player.id) && idsOf(one).includes(rename(one.id))) ?? player;
  const reseat = <Item extends { players: (string | null)[] }>(item: Item): Item => ({
    ...item,
    players: item.players.map((id) => id && rename(id)),
  });
  const owned = byList((list, { owner }) =>
    owner === 'players'
      ? (theirs[list] as (Stamped & { player: string })[]).map((item) => ({ ...item, player: rename(item.player) }))
      : theirs[list],
  );

  return {
    ...theirs,
    ...(owned as Partial<Contents>),
    players: theirs.players.map((player) => {
      const id = rename(player.id);
      // An id that stands for somebody else here goes on doing so.
      return {
        ...keeperOf(player),
        id,
        aliases: idsOf(player).filter((alias) => alias !== id && (owners.get(alias) ?? id) === id),
      };
    }),
    settings: theirs.settings.map((setting) => ({ ...setting, value: renamedIn(setting, rename) })),
    saves: theirs.saves.map(reseat),
    results: theirs.results.map(reseat),
    seen: theirs.seen.map((deal) => deal.replace(/^[^/]+/, rename)),
  };
}
