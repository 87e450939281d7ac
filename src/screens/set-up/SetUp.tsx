import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { holdUpdates } from '../../device/offline.ts';
import { poolsOf } from '../../decks/pools.ts';
import type { Game, Kit } from '../../games/kit.ts';
import { type Choices, seatsFor } from '../../session/deal.ts';
import { dealOfTheDay } from '../../storage/days.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import type { Cards } from '../../storage/formats.ts';
import type { Pool } from '../../storage/pool-format.ts';
import type { Shelf } from '../../storage/shelf.ts';
import { slotOf } from '../../storage/purposes.ts';
import { runningIn } from '../../storage/saves.ts';
import { players } from '../../storage/shelves.ts';
import { nameFrom, rememberedName, rememberName } from '../../sending/signing.ts';
import { NameBox } from '../people/NameBox.tsx';
import type { DeckOption } from '../deck-parts/options.tsx';
import { InSafari } from '../links/InSafari.tsx';
import { guard } from '../lock/guard.tsx';
import { LockOffer } from '../lock/LockOffer.tsx';
import { Page } from '../Page.tsx';
import { keep, linkTo, replaceRoute, type Route } from '../route.ts';
import { dealGame } from '../../commands/deal-game.ts';
import { wakeVoices } from '../voices.ts';
import { fitted } from './called-side.ts';
import { DealChoice, wantedFrom } from './DealChoice.tsx';
import { DeckChoice } from './DeckChoice.tsx';
import type { Draft, WantedDeal } from '../../commands/draft.ts';
import { welcome } from '../../commands/seats.ts';
import { keepChoices } from '../../commands/last-choices.ts';
import { sizeAmong } from '../../games/sizes.ts';
import { Footer } from './Footer.tsx';
import { HowItWorks } from './HowItWorks.tsx';
import { MoreChoices } from './MoreChoices.tsx';
import { OptionChoices } from './OptionChoices.tsx';
import { PoolChoice } from './PoolChoice.tsx';
import { readPasted } from './read-link.ts';
import { Seating } from './Seating.tsx';
import { SentGame } from './SentGame.tsx';
import './set-up.css';
import { SizeChoice } from './SizeChoice.tsx';
import { Ways } from './Ways.tsx';

interface SetUpProps {
  route: Route;
  game: Game;
  kit: Kit;
  /** Those that can fill one of the game's sizes. None if it uses no deck. */
  decks: DeckOption[];
  /** A sent game's lesson. Then all is settled but who plays. */
  lesson?: string;
  /** That lesson's cards, where they are known. */
  cards?: Cards;
  /** The kept pools, for a caller. */
  shelf?: Shelf<Pool>;
  /** Whether its link may have come from somebody else. */
  isShared: boolean;
  first: { draft: Draft; problems: string[] };
}

export function SetUp({ route, game, kit, decks, lesson, cards, shelf, isShared, first }: SetUpProps): VNode {
  const [draft, setDraft] = useState(first.draft);
  const [problems, setProblems] = useState(first.problems);
  useLayoutEffect(holdUpdates, []);
  useLayoutEffect(() => keep(route, { draft }), [draft]);

  const deck = decks.find(({ value }) => value === (draft.deck ?? setting('deck'))) ?? decks[0];
  const [sizes, fitting] = fitted(game, kit, deck, draft.choices.options);
  const pools = shelf ? poolsOf(shelf, game) : [];
  const pool = pools.find(({ id }) => id === draft.pool);
  const { people, bots, size, team } = draft.choices;
  const choices = {
    ...draft.choices,
    options: fitting,
    size: pool?.size ?? sizeAmong(kit, sizes, size),
    team: team && people.length > 1 && !bots.length,
  };
  const { wanted } = draft;
  const seated = seatsFor(choices);
  const typedName = draft.name ?? rememberedName(people[0]?.id);
  const name = nameFrom(typedName);
  const purpose = lesson ? { kind: 'sent' as const, lesson, ...(name && { name }) } : undefined;
  const pasted = wanted.kind === 'shared' && !pool ? readPasted(wanted.text) : undefined;
  const wantedDeal = (): string | undefined =>
    pool?.deal ?? (wanted.kind === 'today' ? dealOfTheDay() : pasted && 'deal' in pasted ? pasted.deal : undefined);
  const setup = { seats: seated.seats, size: choices.size, deal: wantedDeal() ?? '' };
  const slot = slotOf({ game: game.id, players: seated.players, setup, purpose });

  const change = (part: Partial<Choices>): void => setDraft({ ...draft, choices: { ...draft.choices, ...part } });

  function changeDeck(id: string): void {
    changeSetting('deck', id);
    setDraft({ ...draft, deck: undefined });
  }

  /** A pasted link brings its size along. One that asks for more than this set-up offers, or holds a deck, leads to its own. */
  function changeDeal(next: WantedDeal): void {
    const parcel = /#\/get\?.*/.exec(next.text)?.[0];
    if (parcel) return replaceRoute(parcel);
    const read = readPasted(next.text);
    const link = next.text === wanted.text || 'problem' in read ? undefined : read.link;
    if (link && (link.game !== game || link.deck || !sizes.includes(link.size))) return replaceRoute(link.hash);
    const brought = link && {
      size: link.size,
      options: link.options,
      open: link.open,
      bots: link.open ? [] : choices.bots,
      first: 0,
    };
    // The code on a printed card is enough to find its set.
    const kept = pools.find(({ deal }) => next.kind === 'shared' && 'deal' in read && deal === read.deal);
    setDraft({ ...draft, wanted: next, pool: kept?.id, choices: { ...draft.choices, ...brought } });
    setProblems([]);
  }

  async function play(): Promise<void> {
    if (pasted && 'problem' in pasted) return setProblems([pasted.problem]);
    wakeVoices();
    welcome(people);
    if (lesson) rememberName(people[0]!.id, name);
    else keepChoices(choices, deck?.value);
    const dealt = await dealGame({
      ...choices,
      game,
      deal: wantedDeal(),
      deck: pool?.deck!.id ?? deck?.value,
      cards,
      purpose,
    });
    replaceRoute(linkTo(game.path), { slot: slotOf(dealt) }, dealt);
  }

  /** The very first player has to be made by somebody. */
  const addsPlayer = people.some(({ id }) => !players.get(id)) && (players.all.length > 0 || people.length > 1);
  const onPlay = (): void => (addsPlayer || runningIn(slot) ? guard(play) : void play());

  /** Whether the cards are still to be chosen. */
  const isOpen = !lesson && !pool;
  const showsAll = !!draft.showsAll && !lesson;
  const unfold = (showsAll = true): void => setDraft({ ...draft, showsAll });
  const onMore = showsAll || lesson ? undefined : () => unfold();
  const options = (
    <OptionChoices
      {...{ game, kit }}
      options={choices.options}
      example={pool ? undefined : deck?.example}
      onChange={(options) => change({ options })}
    />
  );
  return (
    <Page title={game.name()} class="set-up">
      {isShared && <InSafari />}
      <div class="set-up-panels">
        <div class="section panel">
          {lesson && <SentGame kit={kit} deck={deck!} choices={choices} />}
          <PoolChoice
            {...{ kit, pools }}
            chosen={pool}
            onChange={(next) => setDraft({ ...draft, pool: next?.id, wanted: wantedFrom(undefined) })}
          />
          {isOpen && <SizeChoice {...{ game, kit, sizes }} size={choices.size} onChange={(size) => change({ size })} />}
          {lesson && <NameBox typed={typedName} onType={(typed) => setDraft({ ...draft, name: typed })} />}
          {game.ranking && (
            <Seating
              game={lesson ? { ...game, seats: { least: 1, most: 1 }, levels: [] } : game}
              choices={choices}
              hasTurns={kit.hasTurns}
              change={change}
              onMore={onMore}
            />
          )}
          {deck && isOpen && <DeckChoice decks={decks} chosen={deck.value} onChange={changeDeck} onMore={onMore} />}
          {!lesson && !game.ranking && options}
          {!lesson && <MoreChoices {...{ game, kit, choices, wanted, showsAll }} onChange={unfold} />}
          {showsAll && (
            <>
              {game.ranking && options}
              <Ways game={game} kit={kit} choices={choices} deck={pool ? undefined : deck} change={change} />
              {isOpen && <DealChoice wanted={wanted} onChange={changeDeal} />}
            </>
          )}
        </div>
        <div class="set-up-aside">
          {people.length > 1 && people.some(({ id }) => !players.get(id)) && <LockOffer />}
          <HowItWorks
            game={game}
            kit={kit}
            choices={choices}
            pool={pool}
            hasPrint={showsAll || !!game.extras || !game.ranking}
          />
        </div>
      </div>
      <Footer game={game} choices={choices} slot={slot} problems={problems} onPlay={onPlay} />
    </Page>
  );
}
