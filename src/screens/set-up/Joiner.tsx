import type { ComponentChildren, VNode } from 'preact';
import type { Level } from '../../games/game.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { botSeat } from '../people/company.ts';

interface JoinerProps {
  label: string;
  /** The words under the picture, if shorter than the label. */
  shown?: string;
  isOff: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** The face of somebody who can take a seat. */
export function Joiner({ label, shown = label, isOff, onClick, children }: JoinerProps): VNode {
  return (
    <button type="button" aria-label={label} disabled={isOff} onClick={onClick}>
      {children}
      <bdi>{shown}</bdi>
    </button>
  );
}

/** How strong each bot is, for those who cannot read its name. */
const STRENGTHS: Record<Level, string> = { easy: '•', medium: '••', hard: '•••', match: '=', perfect: '★' };

export function BotFace({ level }: { level: Level }): VNode {
  return (
    <span class="bot-face" data-strength={STRENGTHS[level]} aria-hidden="true">
      <Avatar of={botSeat(level)} />
    </span>
  );
}
