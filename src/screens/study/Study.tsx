import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { range } from '../../games/lists.ts';
import { setting } from '../../storage/settings.ts';
import { players } from '../../storage/shelves.ts';
import type { Round } from '../../storage/study-formats.ts';
import { outsideChanges } from '../../storage/writing.ts';
import { ALL_DECKS } from '../../study/plans.ts';
import { countEntries } from '../../study/round.ts';
import { sitDown, type Sitting, type Wish } from '../../study/sitting.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { RoundButton, RoundLink } from '../../ui/Icon.tsx';
import { portraitOf } from '../people/portrait.ts';
import { keep, linkTo, replaceRoute, type Route } from '../route.ts';
import { stopSaying } from '../say.ts';
import { toggleSound, wakeVoices } from '../voices.ts';
import { learnerOf } from '../../commands/seats.ts';
import { NoDeck } from './NoDeck.tsx';
import { Question } from './Question.tsx';
import { RoundEnd } from './RoundEnd.tsx';
import './study.css';
import { useVisibleArea } from './use-visible-area.ts';
import { studyText } from './words.ts';

/** A card for each entry that has been recalled, a pale one for each that has been met, and a dent for the rest. */
function Pile({ round }: { round: Round }): VNode {
  const [have, need] = [round.done.length, countEntries(round)];
  const met = need - round.questions.filter(({ step }) => step === 'meet').length;
  return (
    <div class="study-pile" role="img" aria-label={t`${have} of ${need}`}>
      {range(need).map((place) => (
        <i class={place < have ? 'card-back' : place < met ? 'begun' : undefined} />
      ))}
    </div>
  );
}

function Study({ sitting }: { sitting: Sitting }): VNode {
  const { scope, asked, studies } = sitting;
  const round = sitting.round.value;
  const player = players.get(sitting.player);
  const area = useVisibleArea();
  useEffect(() => {
    // After a link or a reload, only a tap lets a device begin to speak.
    addEventListener('click', wakeVoices, { capture: true, once: true });
    return () => {
      removeEventListener('click', wakeVoices, true);
      stopSaying();
    };
  }, []);
  useEffect(() => void (player ? sitting.catchUp() : replaceRoute('#/')), [outsideChanges.value, !player]);
  const back =
    scope === ALL_DECKS
      ? { href: '#/', label: t`Home` }
      : { href: linkTo('decks', { deck: scope }), label: t`Back to the deck` };
  const name = asked?.asking.deck.name ?? (scope === ALL_DECKS ? studyText() : studies.courses[0]!.deck.name);
  return (
    <main
      ref={area}
      class="study-table"
      // A held Enter would answer one question after another.
      onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
    >
      {asked && (
        <header>
          <RoundLink icon={scope === ALL_DECKS ? 'home' : 'left'} {...back} />
          {player && players.all.length > 1 && <Avatar of={portraitOf(player)} />}
          <Pile round={round} />
          <RoundButton
            icon={setting('muted') ? 'muted' : 'sound'}
            label={t`Mute`}
            pressed={setting('muted')}
            onClick={toggleSound}
          />
        </header>
      )}
      <h1 class="unseen">{name}</h1>
      {asked ? (
        <Question scene={{ ...asked, sitting, reply: round.reply }} />
      ) : (
        <RoundEnd sitting={sitting} back={back} />
      )}
    </main>
  );
}

export async function open(route: Route): Promise<VNode> {
  const sitting = await sitDown(
    learnerOf(route.query.get('player')),
    route.query.get('deck') ?? ALL_DECKS,
    route.draft as Wish | undefined,
  );
  if (!sitting) return <NoDeck />;
  const { id } = sitting.round.peek();
  // A reload at the round's end comes back to that, and begins no other.
  keep(route, { draft: { shown: id } satisfies Wish });
  return <Study key={id} sitting={sitting} />;
}
