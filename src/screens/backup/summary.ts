import { added, type Plan, replaced } from '../../backup/merge.ts';
import { gameById } from '../../games/index.ts';
import { listText } from '../../language/format.ts';
import type { Player, Save } from '../../storage/formats.ts';
import { t } from '../texts/backup.ts';

/** A plan in words. */

const counted = (say: (count: number) => string, { length }: unknown[]): string[] => (length ? [say(length)] : []);

function named(say: (count: number) => string, names: string[]): string[] {
  return counted(say, names).map((things) => t.named(things, listText(names)));
}

function additionsBesidesPlayers(plan: Plan): string[] {
  return [
    ...counted(t.results, added(plan.results)),
    ...counted(t.saves, added(plan.saves)),
    ...counted(t.decks, added(plan.decks)),
    ...counted(t.photos, added(plan.photos)),
    ...counted(t.settings, added(plan.settings)),
    ...counted(t.aside, plan.aside),
  ];
}

export function additions(plan: Plan): string[] {
  const names = added(plan.players).map(({ name }) => name);
  return [...named(t.players, names), ...additionsBesidesPlayers(plan)];
}

function saveText(save: Save, players: readonly Player[]): string {
  const game = gameById(save.game)!.name();
  const names = players.filter(({ id }) => save.players.includes(id)).map(({ name }) => name);
  return names.length ? t.saveOf(game, listText(names)) : t.saveOfNobody(game);
}

export function replacements(plan: Plan, players: readonly Player[]): string[] {
  const deckNames = replaced(plan.decks).map(({ before }) => before.name);
  const settingNames = replaced(plan.settings).map(({ before }) => t.settingNames[before.id]);
  return [
    ...replaced(plan.players).map(({ before, after }) =>
      before.name === after.name ? t.restyled(before.name) : t.renamed(before.name, after.name),
    ),
    ...replaced(plan.saves).map(({ before }) => saveText(before, players)),
    ...counted(t.results, replaced(plan.results)),
    ...named(t.decks, deckNames),
    ...counted(t.photos, replaced(plan.photos)),
    ...named(t.settings, settingNames),
  ];
}

export function outcomeText(plan: Plan): string {
  const things = [...counted(t.players, added(plan.players)), ...additionsBesidesPlayers(plan)];
  if (things.length) return t.imported(listText(things));
  return Object.values(plan).some((list: unknown[]) => list.length) ? t.importedChanges : t.importedNothing;
}
