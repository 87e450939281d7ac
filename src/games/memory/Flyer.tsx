import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Face } from '../../pictures/pictures.ts';
import { CardFace } from '../../ui/CardFace.tsx';
import { wantsCalm } from '../../ui/media.ts';
import { areaOf } from './CardGrid.tsx';
import type { Place } from './grid.ts';

interface FlyerProps {
  from: Place;
  face: Face;
  seat: number;
}

/** The copy of a card that flies to the seat that has just won it. */
export function Flyer({ from, face, seat }: FlyerProps): VNode {
  const flyer = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const pile = document.querySelectorAll('.seat > .avatar')[seat];
    if (wantsCalm.peek() || !pile || !flyer.current) return;
    const [start, end] = [flyer.current.getBoundingClientRect(), pile.getBoundingClientRect()];
    const [x, y] = [end.x - start.x + (end.width - start.width) / 2, end.y - start.y + (end.height - start.height) / 2];
    const landed = `translate(${x}px, ${y}px) rotate(20deg) scale(${end.width / start.width})`;
    const flight = flyer.current.animate(
      { opacity: [1, 1, 1, 1, 0], transform: ['none', landed] },
      { delay: 650, duration: 450, easing: 'ease-in-out' },
    );
    // Chromium's timeline can keep the flight after the card has gone, and the card with it.
    return () => flight.cancel();
  }, []);
  return (
    <span ref={flyer} class="tile flyer" aria-hidden="true" style={areaOf(from)}>
      <CardFace face={face} />
    </span>
  );
}
