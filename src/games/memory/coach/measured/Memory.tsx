import { plural, t } from '@lingui/core/macro';
import elephant from 'picture:elephant';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { percentText } from '../../../../language/format.ts';
import { isPortrait } from '../../../../ui/media.ts';
import type { Played } from '../../../game.ts';
import type { Table } from '../../table.ts';
import { CurveChart, WeeksChart } from './charts.tsx';
import { measure, type Measured } from './measure.ts';
import './memory.css';
import { LONGEST_SPAN } from './span.ts';
import { weekOf } from './week-words.ts';

function spanWords({ span, low, high, games }: Measured): [headline: string, sureness: string] {
  const from = t`Measured on your last ${plural(games, { one: '# game', other: '# games' })}.`;
  if (high >= LONGEST_SPAN) {
    const cards = Math.floor(low);
    return [t`You hold at least ${plural(cards, { one: '# card', other: '# cards' })} in mind`, from];
  }
  const [cards, least, most] = [Math.max(1, Math.round(span)), Math.floor(low), Math.ceil(high)];
  return [
    t`You hold about ${plural(cards, { one: '# card', other: '# cards' })} in mind`,
    `${t`Very likely between ${least} and ${most}.`} ${from}`,
  ];
}

function Part({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <figure>
      <figcaption>{title}</figcaption>
      {children}
    </figure>
  );
}

function SlipMap({ slips }: Pick<Measured, 'slips'>): VNode {
  return (
    <table class="slip-map" aria-label={t`Slips, by place on the table`}>
      {[0, 3, 6].map((first) => (
        <tr>
          {slips.slice(first, first + 3).map((rate) => (
            <td style={{ '--rate': rate ?? 0 }}>{percentText(rate ?? 0, rate === null ? 0 : 1)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

export function Memory({ games }: { games: (Played<Table> & { finishedAt: number })[] }): VNode | null {
  const isUpright = isPortrait.value;
  const measured = useMemo(() => {
    const dated = games.map((game) => ({ ...game, week: weekOf(game.finishedAt) }));
    return measure(dated, isUpright);
  }, [games, isUpright]);
  if (!measured) return null;
  const [headline, sureness] = spanWords(measured);
  return (
    <section class="section panel your-memory">
      <h2>{t`Your memory, measured`}</h2>
      <div class="measured-span">
        <img src={elephant} alt="" />
        <p>
          <b>{headline}</b> <span class="soft">{sureness}</span>
        </p>
      </div>
      <div class="measured-parts">
        <Part title={t`Remembered, by cards turned since`}>
          <CurveChart {...measured} />
        </Part>
        {measured.weeks.length > 1 && (
          <Part title={t`Cards in mind, week by week`}>
            <WeeksChart {...measured} />
          </Part>
        )}
        {measured.slips.some((rate) => rate !== null) && (
          <Part title={t`Slips, by place on the table`}>
            <SlipMap {...measured} />
          </Part>
        )}
      </div>
    </section>
  );
}
