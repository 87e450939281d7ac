import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BoardProps, Game, Kit } from '../../games/kit.ts';
import { clockText } from '../../language/format.ts';
import { preload } from '../../pictures/pictures.ts';
import type { Session } from '../../session/session.ts';
import type { Sitting } from '../../session/sitting.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { players } from '../../storage/shelves.ts';
import { afterPaint } from '../../ui/after-paint.ts';
import { Figure } from '../../ui/Figure.tsx';
import { useKeys } from '../../ui/keys.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { facesAtOnce, loadFaces } from '../faces.ts';
import { seatsOf } from '../players/company.ts';
import { linkTo, replaceRoute } from '../route.ts';
import { dealGame, wakeVoices } from '../start-game.ts';
import { Controls, KEYS } from './Controls.tsx';
import { Finale } from './Finale.tsx';
import { HelpDialog, PauseCover, RestartDialog } from './interruptions.tsx';
import { useFeedback } from './use-feedback.ts';
import { useFocusReturn } from './use-focus-return.ts';

interface PlayingProps {
  game: Game;
  kit: Kit;
  session: Session;
  sitting: Sitting;
}

/** Its own component, so that a second passing redraws nothing else. */
function Clock({ session }: { session: Session }): VNode {
  return <Figure value={clockText(session.seconds.value * 1000)} label={t`time`} testId="time" />;
}

/** Its own component too, so that a step redraws the board and nothing around it. */
function LiveBoard({
  kit,
  session,
  ...props
}: Pick<PlayingProps, 'kit' | 'session'> & Omit<BoardProps<unknown>, 'view' | 'now' | 'act'>): VNode {
  return <kit.Board {...props} view={session.view.value} now={session.now} act={session.act} />;
}

/** One deal, from its first card to its end dialog. */
export function Playing({ game, kit, session, sitting }: PlayingProps): VNode | null {
  const { save } = session;
  const [dialog, setDialog] = useState<'help' | 'restart'>();
  const wasPaused = useRef(false);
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

  function resume(): void {
    wakeVoices();
    session.resume();
  }

  function openDialog(name: typeof dialog): void {
    wasPaused.current = isPaused;
    session.pause();
    setDialog(name);
  }

  function closeDialog(): void {
    setDialog(undefined);
    if (!wasPaused.current) resume();
  }

  const actions = {
    help: () => void (scores || openDialog('help')),
    pause: () => (isPaused ? resume() : session.pause()),
    restart: () => void (scores || (session.hasBegun ? openDialog('restart') : dealAgain(save.setup.first))),
  };
  useKeys({ [KEYS.help]: actions.help, [KEYS.pause]: actions.pause, [KEYS.restart]: actions.restart });

  if (!faces) return null;
  return (
    <div class="table-top">
      <LiveBoard
        kit={kit}
        session={session}
        seats={seats}
        faces={faces}
        paused={isPaused}
        showStars={showStars}
        controls={<Controls {...actions} isPaused={isPaused} />}
        clock={showClock && <Clock session={session} />}
        switches={setting('switches')}
        setSwitch={(name, on) => changeSetting('switches', { ...setting('switches'), [name]: on })}
      />
      {isPaused && !dialog && <PauseCover onResume={resume} onNewGame={newGame} />}
      {dialog === 'help' && <HelpDialog game={game} kit={kit} setup={save.setup} onClose={closeDialog} />}
      {dialog === 'restart' && <RestartDialog onStartOver={() => dealAgain(save.setup.first)} onClose={closeDialog} />}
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
