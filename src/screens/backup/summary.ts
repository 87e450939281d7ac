import { msg, plural, t } from '@lingui/core/macro';
import { added, type Plan, replaced } from '../../backup/merge.ts';
import { gameById } from '../../games/index.ts';
import { listText } from '../../language/format.ts';
import type { Player, Save } from '../../storage/formats.ts';

const SETTING_NAMES = {
  language: msg`language`,
  theme: msg`light or dark`,
  muted: msg`sound`,
  letterKeys: msg`letter keys`,
  recentPlayers: msg`who played last`,
  deck: msg`card pictures`,
  choices: msg`last set-ups`,
  switches: msg`game options`,
};

/** A plan in words. */

const COUNTS = {
  players: (players: number) => plural(players, { one: '# player', other: '# players' }),
  results: (results: number) => plural(results, { one: '# result', other: '# results' }),
  saves: (saves: number) => plural(saves, { one: '# game in progress', other: '# games in progress' }),
  decks: (decks: number) => plural(decks, { one: '# photo deck', other: '# photo decks' }),
  photos: (photos: number) => plural(photos, { one: '# photo', other: '# photos' }),
  settings: (settings: number) => plural(settings, { one: '# setting', other: '# settings' }),
  aside: (records: number) =>
    plural(records, { one: '# record that was set aside', other: '# records that were set aside' }),
};

const counted = (say: (count: number) => string, { length }: unknown[]): string[] => (length ? [say(length)] : []);

function named(say: (count: number) => string, names: string[]): string[] {
  return counted(say, names).map((things) => t`${things}: ${{ names: listText(names) }}`);
}

function additionsBesidesPlayers(plan: Plan): string[] {
  return [
    ...counted(COUNTS.results, added(plan.results)),
    ...counted(COUNTS.saves, added(plan.saves)),
    ...counted(COUNTS.decks, added(plan.decks)),
    ...counted(COUNTS.photos, added(plan.photos)),
    ...counted(COUNTS.settings, added(plan.settings)),
    ...counted(COUNTS.aside, plan.aside),
  ];
}

export function additions(plan: Plan): string[] {
  const names = added(plan.players).map(({ name }) => name);
  return [...named(COUNTS.players, names), ...additionsBesidesPlayers(plan)];
}

function saveText(save: Save, players: readonly Player[]): string {
  const game = gameById(save.game)!.name();
  const names = players.filter(({ id }) => save.players.includes(id)).map(({ name }) => name);
  return names.length ? t`${game} in progress for ${{ names: listText(names) }}` : t`${game} in progress`;
}

export function replacements(plan: Plan, players: readonly Player[]): string[] {
  const deckNames = replaced(plan.decks).map(({ before }) => before.name);
  const settingNames = replaced(plan.settings).map(({ before }) => t(SETTING_NAMES[before.id]));
  return [
    ...replaced(plan.players).map(({ before, after }) =>
      before.name === after.name
        ? t`The picture and options of ${{ name: before.name }}`
        : t`${{ before: before.name }} is now called ${{ after: after.name }}`,
    ),
    ...replaced(plan.saves).map(({ before }) => saveText(before, players)),
    ...counted(COUNTS.results, replaced(plan.results)),
    ...named(COUNTS.decks, deckNames),
    ...counted(COUNTS.photos, replaced(plan.photos)),
    ...named(COUNTS.settings, settingNames),
  ];
}

export function outcomeText(plan: Plan): string {
  const things = [...counted(COUNTS.players, added(plan.players)), ...additionsBesidesPlayers(plan)];
  if (things.length) return t`Done! Added ${{ things: listText(things) }}.`;
  return Object.values(plan).some((list: unknown[]) => list.length)
    ? t`Done! Everything is up to date.`
    : t`Done! Everything was already here.`;
}
