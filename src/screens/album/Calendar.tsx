import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameById, games } from '../../games/index.ts';
import { range } from '../../games/lists.ts';
import { localeOf } from '../../language/language.ts';
import { hasDoneDaily } from '../../rewards/days.ts';
import type { Tally } from '../../rewards/tally.ts';
import { dealOfTheDay } from '../../storage/days.ts';
import { Choice } from '../../ui/Choice.tsx';
import { RoundButton } from '../../ui/Icon.tsx';
import { gameOptions } from '../parts/game-options.tsx';
import { linkTo } from '../route.ts';
import { Tick } from './pictures.tsx';

const write = (date: Date, options: Intl.DateTimeFormatOptions): string =>
  date.toLocaleDateString(localeOf(), { calendar: 'gregory', ...options });

/** The deals of the day of one game, a month at a time. A day that was missed looks like any other, and can be played. */
export function Calendar({ tally }: { tally: Tally }): VNode {
  const [game, setGame] = useState(games[0]!);
  const [monthsBack, setMonthsBack] = useState(0);
  const today = new Date();
  const dayOfMonth = (day: number, later = 0): Date =>
    new Date(today.getFullYear(), today.getMonth() - monthsBack + later, day, 12);
  const sinceMonday = (dayOfMonth(1).getDay() + 6) % 7;

  function cell(date: Date): VNode {
    const deal = dealOfTheDay(date);
    if (deal > dealOfTheDay(today)) return <span class="soft">{date.getDate()}</span>;
    return (
      <>
        <a
          href={linkTo(game.path, { deal })}
          aria-label={write(date, { dateStyle: 'full' })}
          aria-current={deal === dealOfTheDay(today) ? 'date' : undefined}
        >
          {date.getDate()}
        </a>
        {hasDoneDaily(tally, game.id, deal) && <Tick />}
      </>
    );
  }

  return (
    <section class="calendar section panel">
      <Choice
        title={t`Game`}
        hideTitle
        look="pills"
        value={game.id}
        onChange={(id) => setGame(gameById(id)!)}
        options={gameOptions()}
      />
      <header>
        <RoundButton icon="left" label={t`Earlier month`} onClick={() => setMonthsBack(monthsBack + 1)} />
        <h2>{write(dayOfMonth(1), { month: 'long', year: 'numeric' })}</h2>
        <RoundButton
          icon="right"
          label={t`Later month`}
          disabled={!monthsBack}
          onClick={() => setMonthsBack(monthsBack - 1)}
        />
      </header>
      <ol>
        {range(7).map((day) => (
          <li class="soft" aria-hidden="true">
            {write(dayOfMonth(1 - sinceMonday + day), { weekday: 'narrow' })}
          </li>
        ))}
        {range(dayOfMonth(0, 1).getDate()).map((index) => (
          <li style={{ gridColumnStart: index ? undefined : String(sinceMonday + 1) }}>
            {cell(dayOfMonth(index + 1))}
          </li>
        ))}
      </ol>
    </section>
  );
}
