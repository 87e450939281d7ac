import { msg, plural, t } from '@lingui/core/macro';
import type { Contents } from '../../backup/format.ts';
import { added, isOfDevice, type Plan, replaced } from '../../backup/merge.ts';
import { gameById } from '../../games/index.ts';
import { dotted, listText } from '../../language/format.ts';
import { KINDS } from '../../storage/kinds.ts';
import { countText } from '../../decks/deck.ts';
import type { StoredDeck } from '../../storage/deck-formats.ts';
import type { Player, Result, Save, Setting } from '../../storage/formats.ts';
import type { Update } from '../../storage/records.ts';
import { setting } from '../../storage/settings.ts';

/** A plan in words. */

const SETTING_NAMES = {
  language: msg`language`,
  theme: msg`light or dark`,
  muted: msg`sound`,
  letterKeys: msg`letter keys`,
  recentPlayers: msg`who played last`,
  deck: msg`card pictures`,
  recentDecks: msg`last set-ups`,
  choices: msg`last set-ups`,
  switches: msg`game options`,
  showPace: msg`game options`,
  bestOnly: msg`game options`,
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
  pools: (sets: number) => plural(sets, { one: '# set of printed cards', other: '# sets of printed cards' }),
  settings: (settings: number) => plural(settings, { one: '# setting', other: '# settings' }),
  answers: (answers: number) => plural(answers, { one: '# answer in Study', other: '# answers in Study' }),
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

const settingNames = (settings: Setting[]): string[] => settings.map(({ id }) => t(SETTING_NAMES[id]));

/** Those of the other device's own settings that differ from this one's, in words. */
export function deviceSettingNames(theirs: Setting[]): string {
  // A lock that nobody has chosen is off.
  const differs = ({ id, value }: Setting): boolean => (value ?? false) !== (setting(id) ?? false);
  return listText(settingNames(theirs.filter((one) => isOfDevice(one) && differs(one))));
}

const ofKind = (decks: StoredDeck[], isPhotos: boolean): StoredDeck[] =>
  decks.filter(({ filler }) => !!filler === isPhotos);

function additionsBesidesPlayers(plan: Plan): string[] {
  const [decks, entries] = [added(plan.decks), added(plan.entries)];
  return [
    ...counted(COUNTS.results, plan.results.filter(gainsRow)),
    ...counted(COUNTS.saves, added(plan.saves)),
    ...counted(
      COUNTS.answers,
      plan.studyLogs.flatMap(({ before, after }) => after.answers.slice(before?.answers.length)),
    ),
    ...counted(COUNTS.decks, ofKind(decks, true)),
    ...counted(
      COUNTS.photos,
      entries.filter(({ second }) => !second),
    ),
    ...counted(COUNTS.wordDecks, ofKind(decks, false)),
    ...counted(
      countText,
      entries.filter(({ second }) => second),
    ),
    ...counted(
      COUNTS.sheets,
      added(plan.lessons).filter(({ sentAt }) => sentAt !== undefined),
    ),
    ...counted(COUNTS.pools, added(plan.pools)),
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
  const names = listText(players.filter(({ id }) => save.players.includes(id)).map(({ name }) => name));
  return names ? t`${game} in progress for ${names}` : t`${game} in progress`;
}

function playerText({ name: before }: Player, { name: after }: Player): string {
  return before === after ? t`The picture and options of ${{ name: before }}` : t`${before} is now called ${after}`;
}

export function changes(plan: Plan, ours: Contents): string[] {
  const edited = new Set([
    ...replaced(plan.decks).map(({ before }) => before.id),
    ...replaced(plan.entries).map(({ before }) => before.deck),
  ]);
  const decks = ours.decks.filter(({ id }) => edited.has(id));
  const handedIn = new Set([
    ...replaced(plan.lessons).map(({ before }) => before.id),
    ...plan.handIns.map(({ after }) => after.lesson),
  ]);
  const namesOf = (records: { name: string }[]): string[] => records.map(({ name }) => name);
  return [
    ...replaced(plan.players).map(({ before, after }) => playerText(before, after)),
    ...replaced(plan.saves).map(({ before, after }) =>
      dotted(
        saveText(before, ours.players),
        KINDS.saves.displaced!(before, after).length > 0 &&
          t`Another game takes its place, and it goes to Recently removed.`,
      ),
    ),
    ...counted(COUNTS.results, replaced(plan.results.filter((update) => !gainsRow(update)))),
    ...named(COUNTS.decks, namesOf(ofKind(decks, true))),
    ...named(COUNTS.wordDecks, namesOf(ofKind(decks, false))),
    ...named(COUNTS.sheets, namesOf(ours.lessons.filter(({ id }) => handedIn.has(id)))),
    ...named(COUNTS.settings, settingNames(replaced(plan.settings).map(({ before }) => before))),
  ];
}

const addedText = (plan: Plan): string =>
  listText([...counted(COUNTS.players, added(plan.players)), ...additionsBesidesPlayers(plan)]);

/** In a swap that goes on, nothing is done yet. */
export function halfwayText(plan: Plan): string {
  const things = addedText(plan);
  return things ? t`Added ${things}.` : t`This device has read it.`;
}

export function outcomeText(plan: Plan, hasRemoved = false): string {
  const things = addedText(plan);
  if (things) return t`Done! Added ${things}.`;
  return hasRemoved || Object.values(plan).some((list: unknown[]) => list.length)
    ? t`Done! Everything is up to date.`
    : t`Done! Everything was already here.`;
}
