import type { VNode } from 'preact';
import type { Rules } from '../../games/game.ts';
import type { Seat } from '../../games/kit.ts';
import { progressAt } from '../../session/pace.ts';
import type { Session } from '../../session/session.ts';
import { COLOURS } from '../../pictures/portraits.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import './race.css';
import type { Rival } from './rival.ts';

function Lane({ who, done, of }: { who: Seat; done: number; of: number }): VNode {
  return (
    <div
      class="lane"
      role="progressbar"
      aria-label={who.name}
      aria-valuenow={done}
      aria-valuemax={of}
      style={{ '--done': done / of, '--lane': COLOURS[who.colour] }}
    >
      <bdi translate={false}>{who.name}</bdi>
      <div class="lane-track">
        <i />
        <span>
          <Avatar of={who} />
        </span>
      </div>
    </div>
  );
}

interface RaceProps {
  rules: Rules;
  session: Session;
  own: Seat;
  rival: Rival;
}

/** How far each had come at this time. It is told no card, so it can give none away. */
export function Race({ rules, session, own, rival }: RaceProps): VNode {
  // Every step brings a new view, and reading it draws this again.
  void session.view.value;
  const [done, of] = rules.progress(session.state);
  const elapsed = Math.max(session.seconds.value * 1000, rules.elapsed(session.state, session.now()));
  return (
    <div class="race">
      <Lane who={own} done={done} of={of} />
      <Lane who={rival} done={Math.min(of, progressAt(rival.pace, elapsed))} of={of} />
    </div>
  );
}
