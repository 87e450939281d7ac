import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game, Kit } from '../../games/kit.ts';
import { KINDS } from '../../storage/kinds.ts';
import { isDailyDeal } from '../../storage/purposes.ts';
import { readRecords } from '../../storage/records.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { type DeckOption, deckOption, loadDeckOptions } from '../deck-parts/options.tsx';
import type { Route } from '../route.ts';
import { wantedFrom } from './DealChoice.tsx';
import { type Draft, refreshed } from '../../commands/draft.ts';
import { firstChoices } from '../../commands/last-choices.ts';
import { openPools, poolsOf } from '../../decks/pools.ts';
import { callsRoom, deckOfSize, sizesFilled } from '../../games/sizes.ts';
import { readQuery } from './read-link.ts';
import { SetUp } from './SetUp.tsx';

/** The page was opened on this link, or it has a code that none of the app's own links has: those are days. */
function cameFromOutside(deal: string | undefined): boolean {
  return performance.getEntriesByType('navigation')[0]?.name === location.href || (!!deal && !isDailyDeal(deal));
}

function deckProblem(game: Game, deck: DeckOption | undefined): string {
  if (!deck) return t`The deck that this link names is not on this device.`;
  const [name, table] = [deck.label, game.name()];
  return t`“${name}” has too few pairs for ${table}.`;
}

/** The set-up as it was left, else as its link asks, else with the last choices. */
export async function openSetUp(route: Route, game: Game, kit: Kit, key: number): Promise<VNode> {
  const { query } = route;
  const asked = readQuery(game, query);
  const [sent] = await readRecords(KINDS.lessons, asked.lesson ? [asked.lesson] : []);
  const cards =
    sent?.entries && sent.deck?.id === asked.deck && sent.size === asked.size
      ? { deck: sent.deck!, entries: sent.entries }
      : undefined;
  // A sent game has its own cards, whatever has become of its deck here.
  const ofLesson = cards && [{ ...deckOption({ ...cards.deck, entries: cards.entries }), mostGroups: Infinity }];
  const all = ofLesson ?? (kit.rules.countFaces ? await loadDeckOptions(asked.deck ?? setting('deck'), game) : []);
  const optionFor = (id: string): DeckOption | undefined => all.find(({ value }) => value === id);
  const sizesOf = (id: string): string[] => sizesFilled(game, kit, optionFor(id)?.mostGroups ?? -1, id);
  const decks = all.filter(({ value }) => sizesOf(value).length);
  const named = decks.find(({ value }) => value === asked.deck)?.value;
  const problems = [...asked.problems];
  const shelf = callsRoom(game) ? await openPools() : undefined;
  // Calls for any other cards than those in the room's hands would be of no use, so kept ones come first.
  const pool = (shelf ? poolsOf(shelf, game) : []).find(
    ({ deal, deck, size }) =>
      deal === (asked.deal ?? deal) &&
      deck!.id === (asked.deck ?? deck!.id) &&
      (size === asked.size || !query.has(game.sizeKey) || (!!deckOfSize(game, size) && deck!.id === asked.deck)),
  );
  if (asked.deck && !named && !pool) problems.push(deckProblem(game, optionFor(asked.deck)));
  const lesson = named && asked.lesson;
  // A link that only names a deck leaves the other choices as they were.
  const asksMore = [...query.keys()].some((name) => name !== 'with');
  const isShared = !lesson && asksMore && cameFromOutside(asked.deal);

  function firstDraft(): Draft {
    const choices = firstChoices(game, asksMore ? asked : undefined);
    const draft = { choices, wanted: wantedFrom(asked.deal), pool: pool?.id };
    if (lesson) return { ...draft, deck: named };
    if (named) changeSetting('deck', named);
    // Another size would be another deal, so here it is the deck that gives way.
    const isSizeFixed = !named && (!!asked.deal || query.has(game.sizeKey));
    return isSizeFixed && !sizesOf(setting('deck')).includes(choices.size)
      ? { ...draft, deck: (decks.find(({ value }) => sizesOf(value).includes(choices.size)) ?? decks[0])?.value }
      : draft;
  }

  const draft = route.draft ? refreshed(route.draft as Draft) : firstDraft();
  return (
    <SetUp key={key} {...{ route, game, kit, decks, lesson, cards, shelf, isShared }} first={{ draft, problems }} />
  );
}
