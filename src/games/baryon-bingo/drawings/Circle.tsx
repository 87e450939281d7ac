import type { VNode } from 'preact';
import type { Baryon } from '../baryons.ts';
import type { Placed } from '../hand.ts';
import { slotName } from '../names.ts';
import type { Colours, Flavour } from '../quarks.ts';
import { FlavourMark, QuarkMark, SQUARE } from './Quark.tsx';

const SLOT_PLACES = ['0 -25', '-21.5 14', '21.5 14'];
const PENCIL = '#66563f';

/** An empty slot: the flavour's picture over its letter, which physics writes alike in every language. */
export function SlotMark({ flavour }: { flavour: Flavour }): VNode {
  return (
    <>
      <circle r="47" fill="#fffdf7" stroke={PENCIL} stroke-width="3" stroke-dasharray="9 7.4" />
      <g class="slot-picture">
        <FlavourMark flavour={flavour} ink={PENCIL} place="translate(0 -11)scale(2.2)" />
      </g>
      <text class="slot-letter" y="38" fill={PENCIL} font-size="26" font-weight="600" text-anchor="middle">
        {flavour[0]}
      </text>
    </>
  );
}

interface CircleProps {
  baryon: Baryon;
  /** The colour in each slot. */
  colours?: Colours;
  /** The slot that was filled last. */
  newest?: number;
  /** A quark on its way back to the caller. */
  leaving?: Placed;
  /** At a seat the slots have names. Anywhere else the circle is a picture beside its baryon's name. */
  isInPlay?: boolean;
}

/** A baryon's three slots. Like the baryon, it turns white once it has all three colours. */
export function Circle({ baryon, colours = [], newest, leaving, isInPlay }: CircleProps): VNode {
  const isWhole = baryon.flavours.every((_, slot) => colours[slot]);
  return (
    <svg class="baryon-circle" viewBox={SQUARE} role={isInPlay ? 'group' : undefined} aria-hidden={!isInPlay}>
      <circle r="49" fill={isWhole ? '#fff' : '#efe2c6'} stroke="#c9b58a" />
      {baryon.flavours.map((flavour, slot) => {
        const colour = colours[slot];
        const name = isInPlay && {
          role: 'img' as const,
          'aria-label': slotName(flavour, colour),
          'data-testid': 'slot',
        };
        return (
          <g key={slot} transform={`translate(${SLOT_PLACES[slot]})scale(.4)`} {...name}>
            {colour ? (
              <g key="held" class={slot === newest ? 'quark-newest' : undefined}>
                <QuarkMark colour={colour} flavour={flavour} />
              </g>
            ) : (
              <SlotMark flavour={flavour} />
            )}
            {leaving?.slot === slot && (
              <g key="leaving" class="quark-leaving calm">
                <QuarkMark colour={leaving.colour} flavour={flavour} />
              </g>
            )}
          </g>
        );
      })}
    </svg>
  );
}
