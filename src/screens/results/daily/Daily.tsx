import { t } from '@lingui/core/macro';
import sun from 'picture:sun';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dateOfDeal, type Entrant, readDailyBoard } from '../../../commands/daily.ts';
import { copyText } from '../../../device/files.ts';
import { games } from '../../../games/index.ts';
import type { Game } from '../../../games/kit.ts';
import { dateText, dotted } from '../../../language/format.ts';
import { dealOfTheDay } from '../../../storage/days.ts';
import { currentPlayer } from '../../../storage/players.ts';
import { DAY } from '../../../storage/stamps.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Icon, RoundButton } from '../../../ui/Icon.tsx';
import { guard } from '../../lock/guard.tsx';
import { Page } from '../../Page.tsx';
import { playerSeat } from '../../people/company.ts';
import { portraitOf } from '../../people/portrait.ts';
import { linkTo, replaceRoute, type Route } from '../../route.ts';
import { startDaily } from '../../start-game.ts';
import { useStored } from '../../use-stored.ts';
import { gameOptions } from '../../parts/game-options.tsx';
import '../leaderboard/leaderboard.css';
import { ScoreRow } from '../leaderboard/ScoreRow.tsx';
import { markTexts } from '../../parts/marks.ts';
import { shownTo } from '../shown.ts';
import './daily.css';
import { shareText } from './share-text.ts';

function CopyResult({ text }: { text: string }): VNode {
  const [isCopied, setCopied] = useState<boolean>();
  return (
    <>
      <button type="button" class="button honey" onClick={() => guard(() => void copyText(text).then(setCopied))}>
        <Icon name="copy" />
        {t`Copy my result`}
      </button>
      <p role="status">{isCopied && t`Copied.`}</p>
      {isCopied !== undefined && (
        <textarea class="field" readOnly rows={4} aria-label={t`Copy my result`} value={text} />
      )}
    </>
  );
}

interface DailyProps {
  game: Game;
  date: Date;
  first: Entrant[];
}

function Daily({ game, date, first }: DailyProps): VNode {
  const [deal, current] = [dealOfTheDay(date), currentPlayer()];
  const entrants = useStored(() => readDailyBoard(game, deal), [game, deal], first)!;
  const own = entrants.find(({ row }) => row && row.result.players[0] === current?.id);
  const look = {
    game,
    order: game.ranking!.alone,
    times: entrants.map(({ score }) => score.time),
    shown: shownTo(current?.gentle ? current : undefined),
  };
  const show = (part: object): void => replaceRoute(linkTo('daily', { game: game.id, deal, ...part }));
  const step = (days: number) => () => show({ deal: dealOfTheDay(new Date(date.getTime() + days * DAY)) });
  return (
    <Page
      title={t`Deal of the day`}
      class="leaderboard daily"
      tools={
        <Choice
          title={t`Game`}
          hideTitle
          look="pills"
          value={game.id}
          onChange={(id) => show({ game: id })}
          options={gameOptions()}
        />
      }
    >
      <section class="board panel">
        <header>
          <RoundButton icon="left" label={t`The day before`} onClick={step(-1)} />
          <h2>{dateText(date, { weekday: 'long', day: 'numeric', month: 'long' })}</h2>
          <RoundButton icon="right" label={t`The day after`} disabled={deal >= dealOfTheDay()} onClick={step(1)} />
        </header>
        {entrants.length ? (
          <ol>
            {entrants.map(({ row, friend, score, marks, place }) => (
              <ScoreRow
                {...{ ...look, score, place }}
                who={
                  friend
                    ? { name: friend.name ?? t`Your friend`, ...portraitOf({ colour: '', ...friend }) }
                    : playerSeat(row!.result.players[0])
                }
                mark={dotted(...markTexts(marks))}
              />
            ))}
          </ol>
        ) : (
          <div class="message">
            <img src={sun} alt="" />
            <p>{t`Nobody is on this board yet. Be the first!`}</p>
          </div>
        )}
        <div class="buttons">
          <a class="button" href={linkTo('album', { page: 'days' })}>{t`Calendar`}</a>
          {own ? (
            <CopyResult key={game.id + deal} text={shareText(game, deal, date, own)} />
          ) : (
            <button type="button" class="button honey" onClick={() => void startDaily(game, deal)}>
              <Icon name="play" />
              {t`Play`}
            </button>
          )}
        </div>
      </section>
    </Page>
  );
}

export async function open({ query }: Route): Promise<VNode> {
  const game = games.find(({ id }) => id === query.get('game')) ?? games[0]!;
  const asked = query.get('deal') ?? '';
  const date = (asked <= dealOfTheDay() && dateOfDeal(asked)) || dateOfDeal(dealOfTheDay()) || new Date();
  return <Daily game={game} date={date} first={await readDailyBoard(game, dealOfTheDay(date))} />;
}
