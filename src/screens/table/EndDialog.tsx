import { t } from '@lingui/core/macro';
import trophy from 'picture:trophy';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Score } from '../../games/game.ts';
import type { Company, Game, Kit, Seat } from '../../games/kit.ts';
import { valueIn } from '../../games/measures.ts';
import { listText, percentText } from '../../language/format.ts';
import type { Session } from '../../session/session.ts';
import { readStanding, type Standing } from '../../storage/boards.ts';
import { boardOf, compareOnBoard } from '../../storage/index-keys.ts';
import { readResults, resultChanges } from '../../storage/results.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Confetti } from '../../ui/Confetti.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Figure } from '../../ui/Figure.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { detailText, figured, figureText } from '../measures.ts';
import { linkTo } from '../route.ts';
import { ShareDeal } from '../ShareDeal.tsx';
import './end-dialog.css';
import { gainTexts, StandingLine } from './Standing.tsx';

export interface EndDialogProps extends Company {
  game: Game;
  kit: Kit;
  session: Session;
  scores: Score[];
  showClock: boolean;
  showStars: boolean;
  /** False when the dialog comes back after a reload. */
  isFresh: boolean;
  onPlayAgain(): void;
  onNewGame(): void;
}

async function readStandings(id: string): Promise<(Standing | undefined)[]> {
  const [result] = await readResults([id]);
  return Promise.all(
    result?.players.map((player, seat) => (player ? readStanding({ result, seat }) : undefined)) ?? [],
  );
}

function titleFor(winners: Seat[], isAlone: boolean, isBest: boolean): string {
  const [{ name, bot }] = winners as [Seat];
  if (isAlone) return isBest ? t`A new best, ${name}!` : t`Well done, ${name}!`;
  if (winners.length > 1) return t`${{ names: listText(winners.map((winner) => winner.name)) }} share the win!`;
  return bot ? t`${name} wins. Good game!` : t`${name} wins. Well done!`;
}

export function EndDialog(props: EndDialogProps): VNode {
  const { game, kit, session, scores, seats, faces, showClock, showStars, isFresh, onPlayAgain, onNewGame } = props;
  const { save } = session;
  const summaryId = useId();
  const standings = useLoaded(() => readStandings(save.result!), [resultChanges.value]);

  const isAlone = seats.length === 1;
  const order = game.ranking![isAlone ? 'alone' : 'together'];
  const ranked = seats
    .map((_, seat) => seat)
    .sort((one, other) => compareOnBoard(boardOf(save), scores[one]!, scores[other]!));
  // The figures are those of the person who did best.
  const lead = ranked.find((seat) => !seats[seat]!.bot)!;
  const score = scores[lead]!;
  const measures = figured(game, [...new Set(['time', ...game.ranking!.bests])]).filter(
    ({ isTime }) => showClock || !isTime,
  );
  const winners = seats.filter((_, seat) => scores[seat]!.won);
  const standing = (seat: number): VNode => (
    <StandingLine game={game} save={save} seat={seat} standing={standings?.[seat]} showClock={showClock} />
  );

  return (
    <Dialog
      title={titleFor(winners, isAlone, gainTexts(game, standings?.[lead], showClock).length > 0)}
      class={`end-dialog${isFresh ? ' fresh' : ''}${kit.Ending || seats.length > 2 ? ' long' : ''}`}
      describedBy={summaryId}
      onClose={() => location.assign('#/')}
      backdrop={isFresh && score.won && <Confetti />}
    >
      <div class="end-winners">
        {winners.map((winner) => (
          <Avatar of={winner} />
        ))}
      </div>
      {/* The focus lands here, so that one press of Enter too many starts nothing. */}
      <div class="end-summary" id={summaryId} tabIndex={-1} autofocus>
        {(winners.length > 1 || !score.won) && <bdi class="end-lead soft">{seats[lead]!.name}</bdi>}
        {showStars && <Stars count={score.stars} testId="stars" />}
        <div class="figures">
          {measures.map((shown) => (
            <Figure
              value={figureText(shown, valueIn(score, shown.measure))}
              label={shown.label()}
              testId={shown.measure}
            />
          ))}
          {score.chances !== undefined && <Figure value={percentText(score.used!, score.chances)} label={t`Recall`} />}
        </div>
        {isAlone ? (
          standing(lead)
        ) : (
          <ol class="end-seats">
            {ranked.map((seat) => (
              <li>
                <Avatar of={seats[seat]!} />
                <div>
                  <bdi>{seats[seat]!.name}</bdi>
                  {!seats[seat]!.bot && standing(seat)}
                </div>
                {scores[seat]!.won && <img src={trophy} alt={t`won`} />}
                {scores[seat]!.points !== undefined && <b>{detailText(game, order, scores[seat]!)}</b>}
                {showStars && <span class="end-stars">{`★ ${scores[seat]!.stars}`}</span>}
              </li>
            ))}
          </ol>
        )}
      </div>
      {kit.Ending && (
        <div class="end-extra">
          <kit.Ending state={session.state} setup={save.setup} seats={seats} faces={faces} />
        </div>
      )}
      <div class="end-buttons buttons">
        <button type="button" class="button honey big" onClick={onPlayAgain}>
          {t`Play again`}
        </button>
        {kit.Review && (
          <a class="button" href={linkTo('review', { result: save.result })}>
            {t({ message: 'Review', comment: 'A look back at a finished game' })}
          </a>
        )}
        <a class="button" href="#/leaderboard">
          {t`Leaderboard`}
        </a>
        <a class="button" href="#/">
          {t`Home`}
        </a>
        <button type="button" class="button" onClick={onNewGame}>
          {t`New game`}
        </button>
        <ShareDeal game={game} kit={kit} setup={save.setup} />
      </div>
    </Dialog>
  );
}
