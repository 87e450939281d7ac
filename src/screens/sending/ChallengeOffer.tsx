import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { addChallenger, isDailyChallenge } from '../../commands/daily.ts';
import { gameById } from '../../games/index.ts';
import { clockText, dotted } from '../../language/format.ts';
import type { Challenge } from '../../sending/challenge.ts';
import type { Choices } from '../../session/deal.ts';
import { twinsDeckOf } from '../../storage/index-keys.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { InSafari } from '../links/InSafari.tsx';
import { detailText } from '../parts/measures.ts';
import { portraitOf } from '../people/portrait.ts';
import { linkTo } from '../route.ts';
import { fillSeats } from '../../commands/seats.ts';
import { Seating } from '../set-up/Seating.tsx';
import '../set-up/set-up.css';
import { startGame } from '../start-game.ts';
import { markTexts } from '../parts/marks.ts';
import { challengeTitle, loadGameText, type OfferProps, wayOn } from './offer.ts';

/** It shows no card, and stores nothing until a button is pressed. */
export function ChallengeOffer({ dealt, cards, purpose, isByLink, onClose }: OfferProps & Challenge): VNode {
  const game = gameById(dealt.game)!;
  const { name, picture, colour = '', score } = purpose;
  const [choices, setChoices] = useState<Choices>(() => ({ ...dealt, people: fillSeats(1), bots: [], first: 0 }));
  const gameText = useLoaded(() => loadGameText(dealt), []);
  const challenge = { dealt, cards, purpose };
  const isDaily = isDailyChallenge(challenge);

  function play(): Promise<void> {
    if (isDaily) void addChallenger(challenge);
    return startGame({ ...dealt, game, people: choices.people, cards, purpose }, wayOn(isByLink));
  }

  async function addToBoard(): Promise<void> {
    await addChallenger(challenge);
    wayOn(isByLink)(linkTo('daily', { game: game.id, deal: dealt.deal }));
  }

  return (
    <Dialog title={challengeTitle(name)} class="challenge-offer" hasCloseButton onClose={onClose}>
      {isByLink && <InSafari />}
      <div class="challenger">
        <Avatar of={portraitOf({ picture, colour })} />
        <Stars count={score.stars} />
        <b>{dotted(clockText(score.time), detailText(game, game.ranking!.alone, score))}</b>
        <p class="soft">{dotted(gameText, twinsDeckOf(cards)?.name, ...markTexts(purpose))}</p>
      </div>
      <Seating
        game={{ ...game, seats: { least: 1, most: 1 }, levels: [] }}
        choices={choices}
        hasTurns={false}
        change={(part) => setChoices({ ...choices, ...part })}
      />
      <button type="button" class="button honey big" disabled={!choices.people.length} onClick={play}>
        <Icon name="play" />
        {t`Play`}
      </button>
      {isDaily && (
        <button type="button" class="button" onClick={addToBoard}>{t`Only add it to the day’s board`}</button>
      )}
    </Dialog>
  );
}
