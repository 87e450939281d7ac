import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Game, Kit } from '../../games/kit.ts';
import { preload } from '../../pictures/pictures.ts';
import type { Session } from '../../session/session.ts';
import type { Sitting } from '../../session/sitting.ts';
import { players } from '../../storage/shelves.ts';
import { afterPaint } from '../../ui/after-paint.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { facesAtOnce, loadFaces } from '../faces.ts';
import { seatsOf } from '../players/company.ts';
import { linkTo, replaceRoute } from '../route.ts';
import { dealGame } from '../start-game.ts';
import { Controls } from './Controls.tsx';
import { Finale } from './Finale.tsx';
import { HelpDialog, PauseCover, RestartDialog } from './interruptions.tsx';
import { LiveBoard } from './LiveBoard.tsx';
import { useFeedback } from './use-feedback.ts';
import { useFocusReturn } from './use-focus-return.ts';
import { useInterruptions } from './use-interruptions.ts';

interface PlayingProps {
  game: Game;
  kit: Kit;
  session: Session;
  sitting: Sitting;
}

/** One deal, from its first card to its end dialog. */
export function Playing({ game, kit, session, sitting }: PlayingProps): VNode | null {
  const { save } = session;
  const [endedBefore] = useState(() => !!session.scores.peek());
  const builtIn = useMemo(() => facesAtOnce(save.faces), []);
  const faces = useLoaded(async () => builtIn ?? loadFaces(save.faces), []) ?? builtIn;
  const seats = seatsOf(save);
  const people = save.players.flatMap((id) => players.get(id) ?? []);
  const [showClock, showStars] = [people.every((one) => one.showClock), people.every((one) => one.showStars)];
  const isPaused = session.isPaused.value;
  const scores = session.scores.value;
  useFeedback(kit, session, { seats, faces: faces ?? [] });
  useFocusReturn(isPaused);
  useLayoutEffect(() => afterPaint(() => void preload(faces ?? [])), [faces]);

  const newGame = (): void => replaceRoute(linkTo(`${game.path}/new`));

  function dealAgain(first: number): void {
    const bots = save.setup.seats.flatMap(({ bot }) => bot?.level ?? []);
    // Somebody has been removed since the deal.
    if (people.length + bots.length !== seats.length) return newGame();
    void sitting.dealAgain(dealGame(kit, { game: game.id, size: save.setup.size, people, bots, first }));
  }

  const startOver = (): void => dealAgain(save.setup.first);
  const { dialog, closeDialog, ...actions } = useInterruptions(session, startOver);

  if (!faces) return null;
  return (
    <div class="table-top">
      <LiveBoard
        {...{ kit, session, seats, faces, showClock, showStars }}
        controls={<Controls {...actions} isPaused={isPaused} />}
      />
      {isPaused && !dialog && <PauseCover onResume={actions.pause} onNewGame={newGame} />}
      {dialog === 'help' && <HelpDialog game={game} kit={kit} setup={save.setup} onClose={closeDialog} />}
      {dialog === 'restart' && <RestartDialog onStartOver={startOver} onClose={closeDialog} />}
      {scores && (
        <Finale
          {...{ game, kit, session, scores, seats, faces, showClock, showStars }}
          isFresh={!endedBefore}
          onPlayAgain={() => dealAgain(kit.hasTurns ? (save.setup.first + 1) % seats.length : 0)}
          onNewGame={newGame}
        />
      )}
    </div>
  );
}
