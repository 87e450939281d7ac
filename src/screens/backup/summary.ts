import { msg, plural, t } from '@lingui/core/macro';
import { added, type Plan, replaced, type Update } from '../../backup/merge.ts';
import { gameById } from '../../games/index.ts';
import { listText } from '../../language/format.ts';
import type { Player, Result, Save } from '../../storage/formats.ts';

/** A plan in words. */

const SETTING_NAMES = {
  language: msg`language`,
  theme: msg`light or dark`,
  muted: msg`sound`,
  letterKeys: msg`letter keys`,
  recentPlayers: msg`who played last`,
  deck: msg`card pictures`,
  choices: msg`last set-ups`,
  switches: msg`game options`,
  showPace: msg`game options`,
  names: msg`game options`,
  lock: msg`grown-ups’ lock`,
};

export const COUNTS = {
  players: (players: number) => plural(players, { one: '# player', other: '# players' }),
  results: (results: number) => plural(results, { one: '# result', other: '# results' }),
  saves: (saves: number) => plural(saves, { one: '# game in progress', other: '# games in progress' }),
  decks: (decks: number) => plural(decks, { one: '# photo deck', other: '# photo decks' }),
  photos: (photos: number) => plural(photos, { one: '# photo', other: '# photos' }),
  wordDecks: (decks: number) => plural(decks, { one: '# word deck', other: '# word decks' }),
  sheets: (sheets: number) => plural(sheets, { one: '# class sheet', other: '# class sheets' }),
  settings: (settings: number) => plural(settings, { one: '# setting', other: '# settings' }),
  aside: (records: number) =>
    plural(records, { one: '# record that was set aside', other: '# records that were set aside' }),
};

const counted = (say: (count: number) => string, { length }: unknown[]): string[] => (length ? [say(length)] : []);

function named(say: (count: number) => string, all: string[]): string[] {
  const names = listText([...new Set(all)]);
  return counted(say, all).map((things) => t`${things}: ${names}`);
}

/** A row that comes back to a shared game is a result to its player. */
const gainsRow = ({ before, after }: Update<Result>): boolean =>
  after.players.some((player, seat) => player && !before?.players[seat]);

function additionsBesidesPlayers(plan: Plan): string[] {
  return [
    ...counted(COUNTS.results, plan.results.filter(gainsRow)),
    ...(['saves', 'decks', 'photos', 'wordDecks', 'sheets', 'settings'] as const).flatMap((list) =>
      counted(COUNTS[list], added<object>(plan[list])),
    ),
    ...counted(COUNTS.aside, plan.aside),
  ];
}

export function additions(plan: Plan): string[] {
  const names = added(plan.players).map(({ name }) => name);
  return [...named(COUNTS.players, names), ...additionsBesidesPlayers(plan)];
}

function saveText(save: Save, players: readonly Player[]): string {
  const game = gameById(save.game)!.name();
  const names = listText(players.filter(({ id }) => save.players.includes(id)).map(({ name }) => name));
  return names ? t`${game} in progress for ${names}` : t`${game} in progress`;
}

function playerText({ name: before }: Player, { name: after }: Player): string {
  return before === after ? t`The picture and options of ${{ name: before }}` : t`${before} is now called ${after}`;
}

export function changes(plan: Plan, players: readonly Player[]): string[] {
  const settingNames = replaced(plan.settings).map(({ before }) => t(SETTING_NAMES[before.id]));
  return [
    ...replaced(plan.players).map(({ before, after }) => playerText(before, after)),
    ...replaced(plan.saves).map(({ before }) => saveText(before, players)),
    ...counted(COUNTS.results, replaced(plan.results.filter((update) => !gainsRow(update)))),
    ...(['decks', 'wordDecks', 'sheets'] as const).flatMap((list) =>
      named(
        COUNTS[list],
        replaced<{ name: string }>(plan[list]).map(({ before }) => before.name),
      ),
    ),
    ...counted(COUNTS.photos, replaced(plan.photos)),
    ...named(COUNTS.settings, settingNames),
  ];
}

export function outcomeText(plan: Plan): string {
  const things = listText([...counted(COUNTS.players, added(plan.players)), ...additionsBesidesPlayers(plan)]);
  if (things) return t`Done! Added ${things}.`;
  return Object.values(plan).some((list: unknown[]) => list.length)
    ? t`Done! Everything is up to date.`
    : t`Done! Everything was already here.`;
}
