import type { VNode } from 'preact';
import { luckFrom } from '../../games/random.ts';
import { readSteps } from '../../games/steps.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import type { Ending } from './ending.ts';

/** One thing to try next time. It can take seconds to work out, so it hangs below the dialog and moves nothing. */
export function TipNote({ kit, session, seats, faces }: Ending): VNode {
  const { state, save } = session;
  const tip = useLoaded(
    (signal) =>
      kit.tip!(
        { state, setup: save.setup, seats, faces, steps: readSteps(save.steps), luck: luckFrom(save.id) },
        signal,
      ),
    [],
  );
  return (
    <div class="end-tip" role="status">
      {tip && (
        <p>
          <Icon name="bulb" />
          {tip.text}
        </p>
      )}
    </div>
  );
}
