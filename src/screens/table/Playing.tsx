import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game, Kit } from '../../games/kit.ts';
import { callsRoom, groupsIn } from '../../games/sizes.ts';
import { preload } from '../../pictures/pictures.ts';
import type { Session } from '../../session/session.ts';
import type { Sitting } from '../../session/sitting.ts';
import { setting } from '../../storage/settings.ts';
import { players } from '../../storage/shelves.ts';
import { afterPaint } from '../../ui/after-paint.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { loadFaces } from '../../decks/faces.ts';
import { seatsOf } from '../people/company.ts';
import { seatedPeople } from '../people/large-text.ts';
import { keep, type Route } from '../route.ts';
import { Controls } from './Controls.tsx';
import { dealAgain, openSetUp } from './deal-again.ts';
import { Finale } from './Finale.tsx';
import { HelpDialog, PauseCover, RestartDialog } from './interruptions.tsx';
import { hasListening } from './listening.ts';
import { LiveBoard } from './LiveBoard.tsx';
import { NoVoice } from './NoVoice.tsx';
import { Race } from './Race.tsx';
import { loadRival } from './rival.ts';
import { SoundIsOff } from './SoundIsOff.tsx';
import { useFeedback } from './use-feedback.ts';
import { useFocusReturn } from './use-focus-return.ts';
import { useInterruptions } from './use-interruptions.ts';
import { useVoices } from './use-voices.ts';

interface PlayingProps {
  route: Route;
  game: Game;
  kit: Kit;
  session: Session;
  sitting: Sitting;
}

/** One deal, from its first card to its end dialog. */
export function Playing({ route, game, kit, session, sitting }: PlayingProps): VNode | null {
  const { save } = session;
  const seats = seatsOf(save);
  const people = save.players.flatMap((id) => players.get(id) ?? []);
  const [showClock, showStars] = [people.every((one) => one.showClock), people.every((one) => one.showStars)];
  const [dealt, rival] =
    useLoaded(
      () => Promise.all([loadFaces(save, groupsIn(kit.rules, save.setup)), loadRival(kit, save, showClock)]),
      [],
    ) ?? [];
  const handOut = useLoaded(
    async () => (callsRoom(game) ? (await import('./hand-out.ts')).handOutOf(game, save) : undefined),
    [],
  );
  const { faces, say } = useVoices(game, session, dealt);
  const [endedBefore] = useState(() => !!session.scores.peek());
  const [isLooking, setLooking] = useState(false);
  const isPaused = session.isPaused.value;
  const scores = session.scores.value;

  const newGame = (): void => openSetUp(game);
  const startOver = (): void => dealAgain(game, kit, sitting);
  const { dialog, closeDialog, ...actions } = useInterruptions(session, startOver);
  const lacksVoice = useFeedback(kit, session, seats, faces, say);
  useFocusReturn(isPaused);
  useLayoutEffect(() => {
    seatedPeople.value = people;
    return () => void (seatedPeople.value = []);
  }, people);
  useLayoutEffect(() => afterPaint(() => void preload(dealt ?? [])), [dealt]);
  useLayoutEffect(() => {
    if (scores || route.ended) keep(route, { slot: route.slot, ended: scores ? save : undefined });
  }, [scores]);

  if (!faces || (callsRoom(game) && !handOut)) return null;
  const shown = { kit, session, seats, faces, showClock, showStars };
  const showResult = isLooking ? () => setLooking(false) : undefined;
  return (
    <div class="table-top" data-over={!!scores || undefined}>
      {rival && <Race rules={kit.rules} session={session} own={seats[0]!} rival={rival} />}
      <div class="table-board">
        <LiveBoard
          {...shown}
          handOut={handOut}
          say={say}
          controls={<Controls {...actions} isPaused={isPaused} showResult={showResult} />}
        />
      </div>
      {setting('muted') && hasListening(faces) && <SoundIsOff />}
      {lacksVoice && <NoVoice />}
      {isPaused && !dialog && <PauseCover isFull={session.isFull} onResume={actions.pause} onNewGame={newGame} />}
      {dialog === 'help' && <HelpDialog game={game} kit={kit} save={save} onClose={closeDialog} />}
      {dialog === 'restart' && <RestartDialog onStartOver={startOver} onClose={closeDialog} />}
      {scores && (
        <Finale
          {...shown}
          {...{ game, scores, isLooking }}
          isFresh={!endedBefore}
          onLook={() => setLooking(true)}
          onPlayAgain={() => dealAgain(game, kit, sitting, scores)}
          onNewGame={newGame}
        />
      )}
    </div>
  );
}
