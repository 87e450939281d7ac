import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { decimalText, listText, percentText } from '../../../../language/format.ts';
import { range } from '../../../lists.ts';
import { chanceToRemember } from '../../bots/forgetting.ts';
import { Plot } from '../Plot.tsx';
import type { Measured } from './measure.ts';
import { mondayText } from './week-words.ts';

const upTo = (top: number): [number, string][] => [0, top / 2, top].map((tick) => [tick, decimalText(tick, 0)]);

/** The line is how a bot of this span forgets, the band is the range, and the dots are what happened. */
export function CurveChart({ span, low, high, curve, reach }: Measured): VNode {
  const line = (of: number): [number, number][] => range(reach + 1).map((age) => [age, chanceToRemember(age, of)]);
  const dots = curve.map(({ age, found }) => {
    const [cards, share] = [Math.round(age), percentText(found, 1)];
    return t({ message: `${share} after ${cards}`, comment: 'As in: 80% of cards remembered after 5 more cards' });
  });
  return (
    <Plot
      label={
        listText(dots) ||
        t({
          message: 'Remembered, by cards turned since',
          comment: 'A chart: the share remembered, against how many other cards were turned meanwhile',
        })
      }
      xTicks={upTo(reach)}
      yTicks={[0, 0.5, 1].map((share) => [share, percentText(share, 1)])}
    >
      {({ across, up, through }) => (
        <>
          <polygon points={through([...line(high), ...line(low).reverse()])} />
          <polyline points={through(line(span))} />
          {curve.map(({ age, found }) => (
            <circle cx={across(Math.max(0, age))} cy={up(found)} r="4" />
          ))}
        </>
      )}
    </Plot>
  );
}

/** Weeks with play stand evenly apart, so that a long break or a wrong clock squeezes nothing. */
export function WeeksChart({ weeks }: Measured): VNode {
  const line = (of: 'span' | 'low' | 'high'): [number, number][] => weeks.map((week, place) => [place, week[of]]);
  return (
    <Plot
      label={listText(weeks.map(({ week, span }) => `${mondayText(week)}: ${decimalText(span, 1)}`))}
      xTicks={[0, weeks.length - 1].map((place) => [place, mondayText(weeks[place]!.week)])}
      yTicks={upTo(4 * Math.ceil(Math.max(...weeks.map(({ high }) => high)) / 4))}
    >
      {({ across, up, through }) => (
        <>
          <polygon points={through([...line('high'), ...line('low').reverse()])} />
          <polyline points={through(line('span'))} />
          {line('span').map(([place, span]) => (
            <circle cx={across(place)} cy={up(span)} r="4" />
          ))}
        </>
      )}
    </Plot>
  );
}
