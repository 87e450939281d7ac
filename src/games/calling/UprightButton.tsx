import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { RoundButton } from '../../ui/Icon.tsx';
import type { BoardProps } from '../kit.ts';

/** The switch for people who sit side by side. It is stored on the device. */
export const UPRIGHT = 'bingo-upright';

export function UprightButton({ switches, setSwitch }: Pick<BoardProps<unknown>, 'switches' | 'setSwitch'>): VNode {
  return (
    <RoundButton
      icon="turn"
      label={t({ message: 'All seats upright', comment: 'A switch: no seat’s card is turned to face its player' })}
      pressed={!!switches[UPRIGHT]}
      onClick={() => setSwitch(UPRIGHT, !switches[UPRIGHT])}
    />
  );
}
