import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { mayLock } from '../../device/wake-lock.ts';
import type { Company, HandOut, Kit, Speech } from '../../games/kit.ts';
import { clockText } from '../../language/format.ts';
import type { Session } from '../../session/session.ts';
import { changeSetting, setting } from '../../storage/settings.ts';
import { Figure } from '../../ui/Figure.tsx';
import { isLocked } from '../lock/lock.ts';

interface LiveBoardProps extends Company {
  kit: Kit;
  session: Session;
  showClock: boolean;
  showStars: boolean;
  controls: ComponentChildren;
  handOut?: HandOut;
  say(speech: Speech): void;
}

/** Its own component, so that a second passing redraws nothing else. */
function Clock({ session }: { session: Session }): VNode {
  return <Figure value={clockText(session.seconds.value * 1000)} label={t`time`} testId="time" />;
}

/** The game's board, tied to its session. A step redraws this, and nothing around it. */
export function LiveBoard({ kit, session, showClock, ...props }: LiveBoardProps): VNode {
  const [switches, setSwitches] = useState(setting('switches'));

  /** Playing never asks for the lock, so under it a switch lasts for this game alone. */
  function setSwitch(name: string, on: boolean): void {
    setSwitches({ ...switches, [name]: on });
    if (!isLocked()) changeSetting('switches', { ...setting('switches'), [name]: on });
  }

  return (
    <kit.Board
      {...props}
      view={session.view.value}
      paused={session.isPaused.value}
      mayLock={mayLock.value}
      now={session.now}
      act={session.act}
      clock={showClock && <Clock session={session} />}
      switches={switches}
      setSwitch={setSwitch}
    />
  );
}
