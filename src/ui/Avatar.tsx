import type { VNode } from 'preact';
import { COLOURS } from '../pictures/portraits.ts';

export interface Portrait {
  /** The picture's address. */
  picture: string;
  colour: keyof typeof COLOURS;
}

/** Sized by `--avatar`. It always stands beside a name, so it has none of its own. */
export function Avatar({ of: { picture, colour } }: { of: Portrait }): VNode {
  return (
    <img class="avatar" loading="lazy" src={picture} alt="" draggable={false} style={{ '--colour': COLOURS[colour] }} />
  );
}
