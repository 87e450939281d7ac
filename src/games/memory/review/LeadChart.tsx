import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { COLOURS } from '../../../pictures/portraits.ts';
import { decimalText, listText } from '../../../language/format.ts';
import { range } from '../../lists.ts';
import { Plot } from '../coach/Plot.tsx';
import type { Prices } from '../coach/prices.ts';
import { isExact } from '../coach/stakes.ts';
import { worthText } from '../coach/worth-words.ts';
import type { Reviewed } from './reviewed.ts';

const FACE = 18;

/** The final lead to be expected after each move. Two seats need one line, since one's lead is the other's loss. */
export function LeadChart({
  prices: { leads, stakes },
  seats,
  setup,
  index,
  show,
}: Reviewed & { prices: Prices }): VNode {
  const drawn = isExact(stakes) ? [0] : range(stakes.seats);
  const last = leads.length - 1;
  const reach = 2 * Math.ceil(leads.flat().reduce((most, lead) => Math.max(most, Math.abs(lead)), 1) / 2);
  const [start, end] = [0, last].map((move) => worthText(leads[move]![0]!, stakes)) as [string, string];
  const name = listText((setup.team ? seats : seats.slice(0, 1)).map((seat) => seat.name));
  return (
    <Plot
      label={t`${name}’s lead went from ${start} to ${end}.`}
      xTicks={[0, last].map((move) => [move, decimalText(move, 0)])}
      yTicks={[-reach, 0, reach].map((lead) => [lead, `${lead > 0 ? '+' : lead < 0 ? '−' : ''}${Math.abs(lead)}`])}
      onPoint={(move) => show(Math.floor(move))}
    >
      {({ across, up, through }) => {
        const lineOf = (seat: number): [number, number][] => leads.map((lead, move) => [move, lead[seat]!]);
        const face = (seat: number, lead: number): VNode => (
          <image href={seats[seat]!.picture} x={across(last) + 3} y={up(lead) - FACE / 2} width={FACE} height={FACE} />
        );
        const [from, width] = [across(index), across(index + 1) - across(index)];
        return (
          <>
            <rect class="on-show" x={from} width={Math.max(2, width)} y={up(reach)} height={up(-reach) - up(reach)} />
            {isExact(stakes) && <polygon points={through([[0, 0], ...lineOf(0), [last, 0]])} />}
            {drawn.map((seat) => (
              <polyline
                class={isExact(stakes) ? undefined : 'estimate'}
                style={isExact(stakes) ? undefined : { '--line': COLOURS[seats[seat]!.colour] }}
                points={through(lineOf(seat))}
              />
            ))}
            {stakes.seats === 2
              ? [face(0, 0.7 * reach), face(1, -0.7 * reach)]
              : !setup.team && drawn.map((seat) => face(seat, leads[last]![seat]!))}
          </>
        );
      }}
    </Plot>
  );
}
